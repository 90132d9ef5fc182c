#include "table/celebration.hpp"

#include "rules/variant.hpp"
#include "ui/basics.hpp"

#include <fmt/format.h>

#include <numbers>

namespace twentyfour {
namespace {

using engine::ease_out;
using engine::progress;

constexpr Size burst_size{320, 320};
constexpr Size numeral_size{340, 241};
constexpr Size spark_size{36, 36};

/// All of it is drawn about (0, 0), at the size that suits the cards of a wide page.
Canvas over_cards(const Canvas& canvas, const Rect& cards) {
    return canvas.moved(cards.center()).zoomed(std::min(cards.width / 480, 1.F));
}

void draw_sparks(const Canvas& canvas, float spread, int pitch, Size reach = {470, 260}) {
    const int count = 14 + 4 * std::min(pitch, 8);
    for (int index = 0; index < count; ++index) {
        const float angle = static_cast<float>(index) * 2 * std::numbers::pi_v<float> / static_cast<float>(count);
        const float speed = 0.6F + 0.1F * static_cast<float>(index * 7 % 5);
        const Point offset =
            Point{std::cos(angle) * reach.width, std::sin(angle) * reach.height} * (speed * ease_out(spread));
        canvas.faded(3 * (1 - spread))
            .sprite("spark", Rect::around(offset + Point{0, 46 * spread * spread}, spark_size),
                    index % 3 != 0 ? theme::bright_gold
                    : pitch >= 3   ? theme::flame
                                   : theme::bright_ivory,
                    {.scale = (1.3F - spread) * (1.6F - speed)});
    }
}

} // namespace

void chime(const Ui& ui, Cheer cheer) {
    ui.play(cheer.streak > 0 && cheer.streak % 5 == 0 ? "streak"
                                                      : fmt::format("right-{}", std::clamp(cheer.pitch, 1, 5)));
}

void prepare_celebration(Page& page, const Rect& cards) {
    page.add([=](const Canvas& whole) {
        const Canvas canvas = over_cards(whole, cards);
        canvas.prepare_sprite("burst", burst_size, theme::bright_gold);
        canvas.prepare_sprite("twenty-four", numeral_size);
    });
}

void add_celebration(Page& page, const Ui& ui, const Rect& cards, Seconds age, std::optional<int> made, Cheer cheer) {
    const std::string run = cheer.streak >= 2 ? ui.say("play.in_a_row", {{"count", cheer.streak}}) : "";
    page.add([=, motion = ui.motion()](const Canvas& whole) {
        const Canvas canvas =
            over_cards(whole, cards).faded(progress(age + 0.03, 0.1) * progress(celebration_time - age, 0.14));
        canvas.box(Rect::around({}, {430, 290}), {.fill = theme::night.faded(0.88F), .radius = 140, .blur = 70});
        const float spread = progress(age, 0.85);
        if (motion > 0) {
            canvas.faded(1.6F * (1 - spread))
                .sprite("burst", Rect::around({}, burst_size), theme::bright_gold,
                        {.scale = 0.9F + 0.7F * ease_out(spread)});
            draw_sparks(canvas, spread, cheer.pitch);
        }
        const engine::Pose pose{.scale = 1 - 0.6F * (1 - engine::overshoot(progress(age, 0.3))) * motion};
        if (made == standard_target) {
            canvas.sprite("twenty-four", Rect::around({}, numeral_size), engine::white, pose);
        } else if (made) {
            const Rect place = Rect::around({}, numeral_size);
            canvas.text(std::to_string(*made), place, theme::gold_figure(place), pose);
        } else {
            canvas.sprite("icons/check", Rect::around({}, {220, 220}), theme::bright_gold, pose);
        }
        if (!run.empty()) {
            const TextStyle style = theme::title.colored(theme::bright_ivory);
            const Rect plate = Rect::around({0, 136}, {canvas.typesetter().width(run, style) + 86, 50});
            const Canvas late = canvas.faded(progress(age - 0.12, 0.12));
            late.box(plate, {theme::lacquer, theme::deep_lacquer, 25, theme::gold, 2});
            Rect rest = plate.inset(20, 8);
            late.sprite("icons/flame", rest.cut_left(34, 8), theme::bright_gold);
            late.text(run, rest, style);
        }
    });
}

void add_passing_celebration(Page& page, const Ui& ui, const Rect& source, Seconds age, Cheer cheer) {
    const float spread = progress(age, 0.7);
    if (spread == 1) {
        return;
    }
    page.add([=, motion = ui.motion()](const Canvas& whole) {
        whole.faded(2 * (1 - spread)).box(source, {.radius = 20, .border = theme::bright_gold, .border_width = 4});
        if (motion > 0) {
            draw_sparks(whole.moved(source.center()), spread, cheer.pitch, {source.width * 0.62F, 130});
        }
    });
}

void add_fireworks(Page& page, const Ui& ui, const Rect& source, Seconds age) {
    constexpr int showers = 3;
    for (int shower = 0; shower < showers && ui.motion() > 0; ++shower) {
        const float spread = progress(age - 0.7 * shower, 1.1);
        if (spread > 0 && spread < 1) {
            page.add([=](const Canvas& canvas) {
                draw_sparks(canvas.moved(source.center()), spread, 4 + 2 * shower, {300, 240});
            });
        }
    }
}

void add_flying_points(Page& page, const Ui& ui, const Rect& cards, Seconds age, int points, Point target,
                       bool keeps_clear) {
    if (age >= points_flight_time || points == 0) {
        return;
    }
    const float way = engine::ease_in_out(progress(age - 0.22, points_flight_time - 0.22));
    const Point start = cards.center() + Point{std::min(cards.width * 0.3F, 200.F), -100};
    const Point center = ui.motion() > 0 && !keeps_clear
                             ? engine::between(start, target, way)
                             : target + Point{page.is_upright() ? -96.F : 190.F, page.is_upright() ? 0 : -14.F} *
                                            (1 - way * ui.motion());
    page.add([=, scale = (keeps_clear ? 0.7F : 1) * (1 - 0.45F * way * ui.motion())](const Canvas& canvas) {
        const Rect disc{0, 0, 84, 84};
        const engine::Image token =
            canvas.baked("points " + change_text(points), disc.size(), [&](const Canvas& layer) {
                layer.box(disc.inset(2), points > 0
                                             ? BoxStyle{theme::bright_gold, theme::deep_gold, 42, theme::ivory, 3}
                                             : BoxStyle{theme::ivory, {}, 42, theme::vermilion, 3});
                layer.text(change_text(points), disc,
                           theme::figure(disc.row(0, 2), points > 0 ? theme::umber : theme::vermilion).centered());
            });
        canvas.faded(progress(age, 0.12) * progress(points_flight_time - age, 0.08))
            .image(token, center, {.scale = scale});
    });
}

} // namespace twentyfour
