#include "table/celebration.hpp"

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

Point middle_of(const Page& page) {
    return {page.area().center().x, 280};
}

void draw_sparks(const Canvas& canvas, Point center, float spread) {
    constexpr int count = 22;
    for (int index = 0; index < count; ++index) {
        const float angle = static_cast<float>(index) * 2 * std::numbers::pi_v<float> / count;
        const float speed = 0.6F + 0.1F * static_cast<float>(index * 7 % 5);
        const Point offset = Point{std::cos(angle) * 470, std::sin(angle) * 260} * (speed * ease_out(spread));
        canvas.faded(3 * (1 - spread))
            .sprite("spark", Rect::around(center + offset + Point{0, 46 * spread * spread}, spark_size),
                    index % 3 == 0 ? theme::bright_ivory : theme::bright_gold,
                    {.scale = (1.3F - spread) * (1.6F - speed)});
    }
}

} // namespace

void chime(const Ui& ui, int streak) {
    ui.play(fmt::format("right-{}", std::clamp(streak, 1, 5)));
}

void prepare_celebration(Page& page) {
    page.add([](const Canvas& canvas) {
        canvas.prepare_sprite("burst", burst_size, theme::bright_gold);
        canvas.prepare_sprite("twenty-four", numeral_size);
    });
}

void add_celebration(Page& page, const Ui& ui, Seconds age, bool made_24) {
    page.add([=, center = middle_of(page), motion = ui.motion()](const Canvas& whole) {
        const Canvas canvas = whole.faded(progress(age + 0.03, 0.1) * progress(celebration_time - age, 0.14));
        canvas.box(Rect::around(center, {430, 290}), {.fill = theme::night.faded(0.88F), .radius = 140, .blur = 70});
        const float spread = progress(age, 0.85);
        if (motion > 0) {
            canvas.faded(1.6F * (1 - spread))
                .sprite("burst", Rect::around(center, burst_size), theme::bright_gold,
                        {.scale = 0.9F + 0.7F * ease_out(spread)});
            draw_sparks(canvas, center, spread);
        }
        const engine::Pose pose{.scale = 1 - 0.6F * (1 - engine::overshoot(progress(age, 0.3))) * motion};
        if (made_24) {
            canvas.sprite("twenty-four", Rect::around(center, numeral_size), engine::white, pose);
        } else {
            canvas.sprite("icons/check", Rect::around(center, {220, 220}), theme::bright_gold, pose);
        }
    });
}

void add_flying_points(Page& page, const Ui& ui, Seconds age, int points, Point target) {
    if (age >= points_flight_time || points == 0) {
        return;
    }
    const float way = engine::ease_in_out(progress(age - 0.22, points_flight_time - 0.22));
    const Point start = middle_of(page) + Point{200, -100};
    const Point center = ui.motion() > 0 ? engine::between(start, target, way) : target + Point{150, 0};
    page.add([=, scale = 1 - 0.45F * way * ui.motion()](const Canvas& canvas) {
        const Rect disc{0, 0, 84, 84};
        const engine::Image token =
            canvas.baked("points " + change_text(points), disc.size(), [&](const Canvas& layer) {
                layer.box(disc.inset(2), points > 0
                                             ? BoxStyle{theme::bright_gold, theme::deep_gold, 42, theme::ivory, 3}
                                             : BoxStyle{theme::ivory, {}, 42, theme::vermilion, 3});
                layer.text(change_text(points), disc,
                           theme::title.sized(38).colored(points > 0 ? theme::umber : theme::vermilion).centered());
            });
        canvas.faded(progress(age, 0.12) * progress(points_flight_time - age, 0.08))
            .image(token, center, {.scale = scale});
    });
}

} // namespace twentyfour
