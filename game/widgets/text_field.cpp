#include "widgets/text_field.hpp"

#include "text/unicode.hpp"
#include "widgets/button.hpp"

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

void add_text_field(Page& page, Context& context, const Rect& area, const TextField& field,
                    engine::LineEditor& editor) {
    const Rect inside = area.inset(24, 0);
    const engine::Typesetter typesetter = page.typesetter();
    const std::string shown = std::string(editor.text()).insert(editor.caret(), editor.composition());
    const TextStyle wanted = theme::strong.sized(area.height * 0.44F).colored(theme::ink);
    const float shrink =
        std::clamp(inside.width / std::max(typesetter.width(with_wide_spaces(shown), wanted), 1.F), 0.6F, 1.F);
    const TextStyle style = wanted.sized(std::floor(wanted.size * shrink));
    const auto width_to = [=](std::size_t offset) {
        return typesetter.width(with_wide_spaces(shown.substr(0, offset)), style);
    };

    // Text that is still too long slides along, to keep the caret in view.
    const std::size_t caret = editor.caret() + editor.composition().size();
    const float left = inside.x - std::max(width_to(caret) - inside.width, 0.F);
    const auto stretch = [&](std::size_t from, std::size_t to) {
        return Rect{left + width_to(from), area.center().y - style.size * 0.7F, width_to(to) - width_to(from),
                    style.size * 1.4F};
    };
    const Rect whole = stretch(0, shown.size());
    const Rect selection = stretch(editor.selection_start(), editor.selection_end());
    const Rect composing = stretch(editor.caret(), caret);
    const Caption caption = shown.empty()
                                ? page.line(field.placeholder, inside.inset(6, 0),
                                            theme::body.sized(wanted.size * 0.8F).colored(theme::ink.faded(0.65F)))
                                : Caption{{{with_wide_spaces(shown), whole}}, style};
    if (field.active) {
        page.set_text_field(area);
    }

    const auto point = [=, &editor](Point at, bool dragging) {
        const std::vector<std::size_t> places = engine::grapheme_boundaries(editor.text());
        const auto distance = [&](std::size_t offset) { return std::abs(left + width_to(offset) - at.x); };
        editor.move_caret(std::ranges::min(places, {}, distance), dragging);
        if (field.select) {
            field.select();
        }
    };
    page.add({.id = field.id, .bounds = area, .takes_focus = false, .point = point},
             [=, &context, active = field.active](const Canvas& canvas, const ControlState& state) {
                 canvas.faded(active ? 1 : state.hover)
                     .box(area, {.fill = theme::gold.faded(0.6F), .radius = 16, .blur = 10});
                 canvas.box(area, {theme::deep_ivory, theme::bright_ivory, 16, theme::gold, active ? 2.5F : 0});
                 const Canvas within = canvas.clipped(inside.inset(-6, 0));
                 if (active) {
                     within.box(selection, {.fill = theme::gold.faded(0.7F), .radius = 5});
                     within.box(Rect(composing).cut_bottom(2), {.fill = theme::ink});
                     if (selection.width == 0 && is_caret_lit(context)) {
                         within.box(Rect(composing).cut_right(2.5F).moved({2, 0}), {.fill = theme::ink, .radius = 1});
                     }
                 }
                 within.caption(caption);
             });
}

bool is_caret_lit(const Context& context) {
    return context.motion() == 0 || std::fmod(context.now() - context.stage().last_input_at(), 1.1) < 0.65;
}

} // namespace twentyfour
