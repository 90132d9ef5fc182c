#include "ui/form.hpp"

#include "ui/basics.hpp"
#include "ui/lists.hpp"

namespace twentyfour {
namespace {

struct FormPlace {
    Rect label;
    Rect control;
};

/// Lays the rows down from the top of `room`, whatever its height.
std::vector<FormPlace> places_in(const Page& page, Rect room, const std::vector<FormRow>& form, float gap) {
    const float label_width = room.width * 0.2F;
    std::vector<FormPlace> places;
    for (std::size_t index = 0; index < form.size(); ++index) {
        const auto height_in = [&](float width) {
            return form[index].height ? form[index].height(width) : page.target();
        };
        if (page.is_upright()) {
            const Rect label = room.cut_top(28, 4);
            places.push_back({label.inset(6, 0), room.cut_top(height_in(room.width), gap)});
            continue;
        }
        const auto [label, rest] = columns(room.cut_top(height_in(room.width - label_width - theme::gap), gap),
                                           theme::gap, label_width, Share{});
        if (form[index].is_short && index + 1 < form.size() && form[index + 1].is_short) {
            const auto [first, second_label, second] = columns(rest, theme::gap, Share{}, label_width * 0.7F, Share{});
            places.insert(places.end(),
                          {{label, first}, {Rect(second_label).cut_right(second_label.width - theme::gap), second}});
            ++index;
        } else {
            places.push_back({label, rest});
        }
    }
    return places;
}

} // namespace

FormRow choice_row(Page& page, Ui& ui, std::string label, const Choices& choices) {
    return {std::move(label), [&page, &ui, choices](const Rect& area) { add_choices(page, ui, area, choices); },
            [&page, choices](float width) { return height_of(page, choices, width); }};
}

FormRow short_row(FormRow row) {
    row.is_short = true;
    return row;
}

void add_form(Page& page, ScrollPosition& position, const Rect& area, const std::vector<FormRow>& form) {
    const float gap = page.is_low() ? theme::small_gap : 12;
    const Rect viewport = page.is_wide() ? area.inset(28, 16) : area;
    const std::vector<FormPlace> places = places_in(page, viewport, form, gap);
    const float height = places.back().control.bottom() - viewport.y;
    if (page.is_wide()) {
        add_box(page, Rect(area).cut_top(std::min(height + 32, area.height)),
                {.fill = theme::night.faded(0.45F), .radius = 20});
    }
    add_scrolling(page, position, viewport, height, [&](const Rect& content) {
        const Point scrolled = content.origin() - viewport.origin();
        for (std::size_t index = 0; index < form.size(); ++index) {
            add_label(page, form[index].label, places[index].label.moved(scrolled), theme::strong);
            form[index].add(places[index].control.moved(scrolled));
        }
    });
}

} // namespace twentyfour
