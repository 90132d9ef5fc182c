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

float control_height(const Page& page, const FormRow& row, float width) {
    return row.height ? row.height(width) : page.target();
}

FormPlace cut_row(const Page& page, Rect& room, const FormRow& row) {
    const float label_width = room.width * 0.2F;
    const float short_width = room.width * 0.4F;
    // Beside its control, a line cannot be taken for the next row's.
    if (page.is_wide() && !row.about.empty() && control_height(page, row, short_width) <= page.target()) {
        const auto [label, control, about] =
            columns(room.cut_top(page.target(), 18), theme::gap, label_width, short_width, Share{});
        return {label, control, about.inset(6, -4)};
    }
    FormPlace place;
    if (page.is_upright()) {
        place.label = room.cut_top(28, 4).inset(6, 0);
        place.control = room.cut_top(control_height(page, row, room.width));
    } else {
        place.control = room.cut_top(control_height(page, row, room.width - label_width - theme::gap));
        place.label = place.control.cut_left(label_width, theme::gap);
    }
    const Rect within = place.control.inset(page.is_upright() ? 6 : 20, 0);
    const float height = row.about.empty() ? 0 : height_of(page, row.about, within.width, theme::note) + 4;
    place.about = {within.x, room.cut_top(height, page.is_low() ? theme::small_gap : 12).y, within.width, height};
    return place;
}

} // namespace

FormRow choice_row(Page& page, Ui& ui, std::string label, const Choices& choices) {
    return {std::move(label), [&page, &ui, choices](const Rect& area) { add_choices(page, ui, area, choices); },
            [&page, choices](float width) { return height_of(page, choices, width); }};
}

void add_form(Page& page, ScrollPosition& position, const Rect& area, const std::vector<FormRow>& form) {
    const Rect viewport = page.is_wide() ? area.inset(28, 16) : area;
    std::vector<FormPlace> places;
    places.reserve(form.size());
    // The rows go down from the top, however many there is room for.
    for (Rect room = viewport; const FormRow& row : form) {
        places.push_back(cut_row(page, room, row));
    }
    const float height = std::max(places.back().control.bottom(), places.back().about.bottom()) - viewport.y;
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
                add_paragraph(page, form[index].about, places[index].about.moved(scrolled), theme::note);
            }
        }
    });
}

} // namespace twentyfour
