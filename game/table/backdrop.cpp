#include "table/backdrop.hpp"

#include "base/random.hpp"
#include "table/card_art.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

void draw_drifting_suits(const Canvas& canvas, const Rect& screen, Seconds time) {
    constexpr int count = 18;
    Random random(24);
    const auto share = [&] { return static_cast<float>(random.below(1000)) / 1000; };
    for (int index = 0; index < count; ++index) {
        const float size = 30 + 62 * share() * share();
        const float degrees = 70 * share() - 35;
        const float start = share();
        const Size frame{size * 1.4F, size * 1.4F};
        const engine::Image image = canvas.baked(fmt::format("drifting {}", index), frame, [&](const Canvas& layer) {
            layer.sprite(suit_sprite(all_suits[index % 4]),
                         Rect{0, 0, frame.width, frame.height}.centered({size, size}), theme::ivory.faded(0.055F),
                         {.degrees = degrees});
        });
        // Larger ones seem nearer, so they rise faster.
        const double journey = screen.height + 2 * size;
        const auto risen = static_cast<float>(std::fmod(start * journey + time * (4 + size / 12), journey));
        const float lane = (static_cast<float>(index) + 0.5F) / count;
        const float sway = 22 * std::sin(risen / 130 + degrees);
        canvas.image(image, {screen.x + lane * screen.width + sway, screen.bottom() + size - risen});
    }
}

void draw_corners(const Canvas& canvas, const Rect& screen) {
    constexpr Size size{56, 56};
    const Rect centers = screen.inset(12 + size.width / 2);
    const std::array places{centers.origin(), Point{centers.right(), centers.y},
                            Point{centers.right(), centers.bottom()}, Point{centers.x, centers.bottom()}};
    for (std::size_t corner = 0; corner < places.size(); ++corner) {
        const engine::Image image = canvas.baked(fmt::format("corner {}", corner), size, [&](const Canvas& layer) {
            layer.sprite("corner", {0, 0, size.width, size.height}, theme::gold.faded(0.5F),
                         {.degrees = 90 * static_cast<float>(corner)});
        });
        canvas.image(image, places[corner]);
    }
}

} // namespace

// None is lighter than the felt, so that all writing keeps its contrast.
const std::array<Color, 3>& colours_of(Cloth cloth) {
    using engine::opaque;
    static constexpr std::array<std::array<Color, 3>, names_of<Cloth>.size()> cloths{
        {theme::felt,
         {opaque(0x466b26), opaque(0x2a4519), opaque(0x101c0a)},
         {opaque(0x176a86), opaque(0x0d425a), opaque(0x051b28)},
         {opaque(0x3d4a8c), opaque(0x232b5c), opaque(0x0c1028)},
         {opaque(0x80304f), opaque(0x4f1c33), opaque(0x200a15)}}};
    return cloths.at(static_cast<std::size_t>(cloth));
}

void draw_backdrop(const Canvas& canvas, const Page& page, Cloth cloth, Seconds time) {
    canvas.vignette(colours_of(cloth));
    draw_drifting_suits(canvas, page.screen(), time);
    if (page.is_wide()) { // A small page has no margins for them.
        draw_corners(canvas, page.screen());
    }
}

} // namespace twentyfour
