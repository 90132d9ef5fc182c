#include "ui/form.hpp"

#include "ui/basics.hpp"
#include "ui/lists.hpp"

namespace twentyfour {
namespace {

struct FormPlace {
    Rect label;
    Rect control;
    Rect about;
};

/// Lays the rows down from the top of `room`, whatever its height.
std::vector<FormPlace> places_in(const Page& page, Rect room, const std::vector<FormRow>& form, float gap) {
    const float label_width = room.width * 0.2F;
    std::vector<FormPlace> places;
    for (std::size_t index = 0; index < form.size(); ++index) {
        const auto height_in = [&](float width) {
            return form[index].height ? form[index].height(width) : page.target();
        };
        const auto cut_about = [&](const Rect& control) {
            const std::string& about = form[index].about;
            const Rect within = control.inset(page.is_upright() ? 6 : 20, 0);
            const float height = about.empty()    ? 0
                                 : page.is_wide() ? 24
                                                  : height_of(page, about, within.width, theme::note) + 4;
            return Rect{within.x, room.cut_top(height, about.empty() || !page.is_wide() ? gap : 2).y, within.width,
                        height};
        };
        if (page.is_upright()) {
            const Rect label = room.cut_top(28, 4);
            const Rect control = room.cut_top(height_in(room.width));
            places.push_back({label.inset(6, 0), control, cut_about(control)});
            continue;
        }
        const auto [label, rest] =
            columns(room.cut_top(height_in(room.width - label_width - theme::gap)), theme::gap, label_width, Share{});
        places.push_back({label, rest, cut_about(rest)});
    }
    return places;
}

} // namespace

FormRow choice_row(Page& page, Ui& ui, std::string label, const Choices& choices) {
    return {std::move(label), [&page, &ui, choices](const Rect& area) { add_choices(page, ui, area, choices); },
            [&page, choices](float width) { return height_of(page, choices, width); }};
}

void add_form(Page& page, ScrollPosition& position, const Rect& area, const std::vector<FormRow>& form) {
    const float gap = page.is_low() ? theme::small_gap : 12;
    const Rect viewport = page.is_wide() ? area.inset(28, 16) : area;
    const std::vector<FormPlace> places = places_in(page, viewport, form, gap);
    const float height = places.back().control.bottom() + places.back().about.height - viewport.y;
    if (page.is_wide()) {
        add_box(page, Rect(area).cut_top(std::min(height + 32, area.height)),
                {.fill = theme::night.faded(0.45F), .radius = 20});
    }
    add_scrolling(page, position, viewport, height, [&](const Rect& content) {
        const Point scrolled = content.origin() - viewport.origin();
        for (std::size_t index = 0; index < form.size(); ++index) {
            add_label(page, form[index].label, places[index].label.moved(scrolled), theme::strong);
            form[index].add(places[index].control.moved(scrolled));
            if (!form[index].about.empty()) {
                add_label(page, form[index].about, places[index].about.moved(scrolled), theme::note);
            }
        }
    });
}

} // namespace twentyfour
