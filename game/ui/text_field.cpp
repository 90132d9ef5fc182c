#include "ui/text_field.hpp"

#include "text/bidi.hpp"
#include "text/ruler.hpp"
#include "ui/button.hpp"

namespace twentyfour {
namespace {

/// Inter's own space is so narrow that "1 1" would read as "11".
std::string with_wide_spaces(std::string_view text) {
    std::string wide;
    for (const char byte : text) {
        wide += byte == ' ' ? "\u2002" : std::string(1, byte);
    }
    return wide;
}

} // namespace

void add_text_field(Page& page, Ui& ui, const Rect& area, const TextField& field, engine::LineEditor& editor) {
    const Rect inside = area.inset(std::min(area.width * 0.1F, 24.F), 0);
    const engine::Typesetter typesetter = page.typesetter();
    const std::string shown = std::string(editor.text()).insert(editor.caret(), editor.composition());
    const TextStyle wanted = theme::figure(area.row(0, 2), theme::ink);
    const std::string spaced = with_wide_spaces(shown);
    const float shrink = std::clamp(inside.width / std::max(typesetter.width(spaced, wanted), 1.F), 0.6F, 1.F);
    const TextStyle style = wanted.sized(std::floor(wanted.size * shrink));
    const engine::Ruler ruler(shown, typesetter.extents(spaced, style));
    const float width = typesetter.width(spaced, style);

    // Text starts at the side that it is read from. If it is still too long it slides along, to keep the caret in view.
    const std::size_t caret_offset = editor.caret() + editor.composition().size();
    const float caret_at = ruler.caret_at(caret_offset);
    const float left = std::clamp(engine::reads_from_right(shown) ? inside.right() - width : inside.x,
                                  inside.x - caret_at, inside.right() - caret_at);
    const auto place_of = [=](const engine::Extent& extent) {
        return Rect{left + extent.start, area.center().y - style.size * 0.7F, extent.end - extent.start,
                    style.size * 1.4F};
    };
    const Rect caret = place_of({caret_at - 0.5F, caret_at + 2});
    const std::vector<engine::Extent> selection = ruler.cover(editor.selection_start(), editor.selection_end());
    const std::vector<engine::Extent> composing = ruler.cover(editor.caret(), caret_offset);
    const Caption caption =
        shown.empty()
            ? page.line(
                  field.placeholder, inside.inset(6, 0),
                  theme::body.sized(std::max(wanted.size * 0.8F, theme::body.size)).colored(theme::ink.faded(0.65F)))
            : Caption{{{spaced, place_of({0, width})}}, style};
    if (field.active) {
        page.set_text_field(area);
    }

    const auto point = [=, &editor](Point at, bool dragging) {
        editor.move_caret(ruler.offset_at(at.x - left), dragging);
        if (field.select) {
            field.select();
        }
    };
    page.add({.id = field.id, .bounds = area, .description = editor.text(), .takes_focus = false, .point = point},
             [=, &ui, active = field.active](const Canvas& canvas, const ControlState& state) {
                 canvas.faded(active ? 1 : state.hover)
                     .box(area, {.fill = theme::gold.faded(0.6F), .radius = 16, .blur = 10});
                 canvas.box(area, {theme::deep_ivory, theme::bright_ivory, 16, theme::gold, active ? 2.5F : 0});
                 const Canvas within = canvas.clipped(inside.inset(-6, 0));
                 if (active) {
                     for (const engine::Extent& piece : selection) {
                         within.box(place_of(piece), {.fill = theme::gold.faded(0.7F), .radius = 5});
                     }
                     for (const engine::Extent& piece : composing) {
                         within.box(place_of(piece).cut_bottom(2), {.fill = theme::ink});
                     }
                     if (selection.empty() && is_caret_lit(ui)) {
                         within.box(caret, {.fill = theme::ink, .radius = 1});
                     }
                 }
                 within.caption(caption);
             });
}

bool is_caret_lit(const Ui& ui) {
    return ui.motion() == 0 || std::fmod(ui.now() - ui.last_input_at(), 1.1) < 0.65;
}

} // namespace twentyfour
