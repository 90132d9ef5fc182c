#include "ui/choices.hpp"

#include "ui/basics.hpp"

#include <fmt/format.h>

#include <numeric>

namespace twentyfour {
namespace {

void draw_flat_plate(const Canvas& canvas, const Rect& area, const BoxStyle& style, const ControlState& state) {
    canvas.box(area, style);
    canvas.faded(state.hover)
        .box(area, {.fill = engine::white.faded(state.pressed ? 0.03F : 0.1F),
                    .radius = style.radius,
                    .border = theme::gold.faded(0.6F),
                    .border_width = 1});
    draw_focus_ring(canvas, area.inset(2), style.radius - 2, state);
}

void add_arrow(Page& page, Control control, const std::string& icon) {
    const Rect area = control.bounds;
    page.add(std::move(control), [=](const Canvas& canvas, const ControlState& state) {
        draw_flat_plate(canvas, area, {.fill = theme::quiet.faded(0.16F), .radius = area.height / 2}, state);
        canvas.sprite(icon, area.inset(area.height * 0.24F), theme::gold);
    });
}

void add_arrows(Page& page, Ui& ui, const Rect& area, const std::string& id, std::string_view label,
                std::size_t current, std::size_t count, const std::function<void(std::size_t)>& choose, bool paged) {
    add_box(page, area, {.fill = theme::night.faded(0.7F), .radius = area.height / 2});
    Rect rest = area.inset(3);
    if (count > 1) {
        const auto arrow = [&](const char* name, const Rect& place, std::size_t target, SDL_Keycode key) {
            // A held key stops at the end, where a fresh press wraps round.
            const bool wraps = target >= count;
            return Control{.id = id + name,
                           .bounds = place,
                           .activate = ui.with_click([=] { choose(target % count); }),
                           .shortcuts = paged ? std::vector{key} : std::vector<SDL_Keycode>{},
                           .repeats = wraps ? engine::Repeats::WhenClicked : engine::Repeats::WhileHeld};
        };
        add_arrow(
            page,
            arrow(".previous", rest.cut_left(rest.height), current > 0 ? current - 1 : 2 * count - 1, SDLK_PAGEUP),
            "icons/left");
        add_arrow(page, arrow(".next", rest.cut_right(rest.height), current + 1, SDLK_PAGEDOWN), "icons/right");
    }
    add_label(page, label, rest.inset(8, 0), theme::strong.sized(19).centered());
}

} // namespace

void add_choices(Page& page, Ui& ui, const Rect& area, const Choices& choices) {
    const TextStyle style = theme::strong.sized(19).centered();
    std::vector<float> widths;
    widths.reserve(choices.labels.size());
    for (const std::string& label : choices.labels) {
        widths.push_back(page.typesetter().width(label, style) + 56);
    }
    Rect rest = area.inset(3);
    if (std::ranges::max(widths) * static_cast<float>(widths.size()) <= rest.width) {
        std::ranges::fill(widths, 1.F);
    }
    const float stretch = rest.width / std::accumulate(widths.begin(), widths.end(), 0.F);
    add_box(page, area, {.fill = theme::night.faded(0.7F), .radius = area.height / 2});
    for (std::size_t index = 0; index < choices.labels.size(); ++index) {
        const Rect place = rest.cut_left(widths[index] * stretch);
        const bool chosen = index == choices.chosen;
        const Caption caption =
            page.line(choices.labels[index], place.inset(10, 0), style.colored(chosen ? theme::ink : theme::ivory));
        const BoxStyle plate{.fill = chosen ? theme::ivory : Color{}, .radius = place.height / 2};
        page.add({.id = fmt::format("{}.{}", choices.id, index),
                  .bounds = place,
                  .activate = ui.with_click([choose = choices.choose, index] { choose(index); })},
                 [=](const Canvas& canvas, const ControlState& state) {
                     draw_flat_plate(canvas, place, plate, state);
                     canvas.caption(caption);
                 });
    }
}

void add_stepper(Page& page, Ui& ui, const Rect& area, const Choices& choices, bool paged) {
    add_arrows(page, ui, area, choices.id, choices.labels.at(choices.chosen), choices.chosen, choices.labels.size(),
               choices.choose, paged);
}

void add_pager(Page& page, Ui& ui, const Rect& area, std::size_t current, std::size_t pages,
               const std::function<void(std::size_t)>& turn_to) {
    if (pages > 1) {
        add_arrows(page, ui, area, "page", fmt::format("{} / {}", current + 1, pages), current, pages, turn_to, true);
    }
}

std::size_t page_after_scroll(const engine::Event& event, std::size_t current, std::size_t pages) {
    const auto* scroll = std::get_if<engine::Scroll>(&event);
    if (scroll != nullptr && scroll->steps > 0 && current + 1 < pages) {
        return current + 1;
    }
    return scroll != nullptr && scroll->steps < 0 && current > 0 ? current - 1 : current;
}

void add_slider(Page& page, const Rect& area, const std::string& id, int value,
                const std::function<void(int)>& change) {
    constexpr int step = 10;
    constexpr int most = 100;
    Rect reach = area;
    add_label(page, std::to_string(value), reach.cut_right(48, 4), theme::strong.sized(19).right());
    const Rect track = reach.centered({reach.width - 32, 10});
    const auto set = [=](int wanted) {
        if (const int allowed = std::clamp(wanted, 0, most); allowed != value) {
            change(allowed);
        }
    };
    page.add(
        {.id = id,
         .bounds = reach,
         .point = [=](Point at, bool) { set(step * engine::nearest((at.x - track.x) / track.width * most / step)); },
         .adjust = [=](int direction) { set(value + direction * step); }},
        [=](const Canvas& canvas, const ControlState& state) {
            const Rect filled = Rect(track).cut_left(track.width * static_cast<float>(value) / most);
            const Rect knob = Rect::around({filled.right(), track.center().y}, {26, 26});
            canvas.box(track, {.fill = theme::quiet.faded(0.22F), .radius = 5});
            canvas.box(filled, {.fill = theme::gold, .radius = 5});
            canvas.faded(state.hover).box(knob.inset(-7), {.fill = theme::gold.faded(0.3F), .radius = 20});
            canvas.box(knob, {.fill = state.pressed ? theme::bright_gold : theme::ivory, .radius = 13});
            draw_focus_ring(canvas, knob, 13, state);
        });
}

void add_row_button(Page& page, Ui& ui, const Rect& area, const std::string& id, const std::function<void()>& action,
                    const BoxStyle& style) {
    page.add({.id = id, .bounds = area, .activate = ui.with_click(action)},
             [=](const Canvas& canvas, const ControlState& state) { draw_flat_plate(canvas, area, style, state); });
}

} // namespace twentyfour
