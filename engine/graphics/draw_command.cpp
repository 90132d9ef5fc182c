#include "graphics/draw_command.hpp"

#include <numbers>

namespace engine {

PixelRect DrawCommand::bounds() const {
    Rect area = destination;
    if (degrees != 0) {
        const float radians = degrees * std::numbers::pi_v<float> / 180;
        const float sine = std::abs(std::sin(radians));
        const float cosine = std::abs(std::cos(radians));
        area = area.centered({area.width * cosine + area.height * sine, area.width * sine + area.height * cosine});
    }
    const auto left = static_cast<int>(std::floor(area.x));
    const auto top = static_cast<int>(std::floor(area.y));
    return clip.intersection({left, top, static_cast<int>(std::ceil(area.right())) - left,
                              static_cast<int>(std::ceil(area.bottom())) - top});
}

std::vector<PixelRect> damage_between(const Frame& before, const Frame& after) {
    std::vector<PixelRect> damage;
    const auto mark = [&](const DrawCommand& command) {
        if (const PixelRect bounds = command.bounds(); !bounds.empty()) {
            damage.push_back(bounds);
        }
    };
    // Stamps are matched in order only: one that has changed places with another must be redrawn too.
    auto unmatched = before.begin();
    for (const DrawCommand& command : after) {
        const auto twin = std::find(unmatched, before.end(), command);
        if (twin == before.end()) {
            mark(command);
        } else {
            std::for_each(unmatched, twin, mark);
            unmatched = twin + 1;
        }
    }
    std::for_each(unmatched, before.end(), mark);
    return damage;
}

} // namespace engine
