#include "table/marks.hpp"

#include "solver/difficulty.hpp"

namespace twentyfour {

void add_chillies(Page& page, const Rect& area, int filled) {
    page.add([=](const Canvas& canvas) {
        Rect rest = area;
        for (int star = 0; star < max_stars; ++star) {
            canvas.sprite("icons/chilli", rest.cut_left(area.height),
                          star < filled ? theme::bright_vermilion : theme::quiet.faded(0.22F));
        }
    });
}

void draw_outcome_mark(const Canvas& canvas, const Rect& area, Outcome outcome) {
    const auto mark = [&](Color disc, std::string_view icon, Color tint) {
        canvas.box(area, {.fill = disc, .radius = area.height / 2});
        canvas.sprite(icon, area.inset(area.height * 0.17F), tint);
    };
    if (is_right(outcome)) {
        mark(theme::gold, "icons/check", theme::umber);
    } else if (is_skipped(outcome)) {
        mark(theme::quiet, "icons/skip", theme::night);
    } else {
        mark(theme::vermilion, outcome == Outcome::TimedOut ? "icons/clock" : "icons/cross", theme::ivory);
    }
}

} // namespace twentyfour
