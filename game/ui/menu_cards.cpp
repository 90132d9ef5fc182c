#include "ui/menu_cards.hpp"

#include "ui/button.hpp"

namespace twentyfour {
namespace {

void draw_emblem(const Canvas& canvas, const Rect& area, std::string_view icon) {
    canvas.box(area, {theme::lacquer, theme::deep_lacquer, 64, theme::gold, 4});
    canvas.sprite(icon, area.inset(29), theme::bright_gold);
}

void add_card(Page& page, Ui& ui, const Rect& area, const MenuCard& card, bool is_main) {
    Rect inside = area.inset(26, 30);
    const bool has_portrait = !card.portrait.empty();
    const Rect picture = inside.cut_top(has_portrait ? 228 : 140, has_portrait ? 2 : 14);
    const Rect start = inside.cut_bottom(50, 12);
    const TextStyle ink = theme::body.colored(theme::ink).centered();
    const std::array captions{
        page.line(card.title, inside.cut_top(52), {engine::Typeface::Display, 38, theme::ink, engine::Align::Center}),
        page.paragraph(card.about, inside.cut_top(has_portrait ? 56 : 96), ink),
        page.paragraph(card.detail, inside, ink.sized(18).colored(engine::opaque(0x6b5526))),
        page.line(ui.say("name.start"), start.inset(18, 0).moved({0, -2}),
                  theme::strong.sized(20).colored(is_main ? theme::umber : theme::ivory))};
    const auto paint = [=, icon = "icons/" + card.icon, portrait = card.portrait, motion = ui.motion(),
                        key = key_label(card.keys.front())](const Canvas& still, const ControlState& state) {
        const Canvas canvas = still.moved({0, (state.pressed ? -3 : -10) * state.hover * motion});
        canvas.box(area.moved({0, 10}), {.fill = engine::black.faded(0.4F), .radius = 22, .blur = 18});
        canvas.faded(state.hover).box(area.inset(-3), {.fill = theme::gold, .radius = 24, .blur = 18});
        canvas.box(area, {theme::bright_ivory, theme::deep_ivory, 22});
        canvas.box(area.inset(11), {.radius = 13, .border = theme::deep_gold, .border_width = 1.5F});
        has_portrait ? canvas.sprite(portrait, picture) : draw_emblem(canvas, picture.centered({128, 128}), icon);
        draw_button_plate(canvas, start, is_main ? Emphasis::Main : Emphasis::Plain, {});
        draw_keycap(canvas, start.inset(12, 12).moved({0, -2}).cut_right(key.size() > 1 ? 56 : 28), key,
                    is_main ? theme::umber : theme::ivory);
        for (const Caption& caption : captions) {
            canvas.caption(caption);
        }
        draw_focus_ring(canvas, area.inset(-2), 24, state);
    };
    page.add({.id = card.id, .bounds = area, .activate = ui.with_click(card.action), .shortcuts = card.keys}, paint);
}

} // namespace

void add_menu_cards(Page& page, Ui& ui, const Rect& area, const std::vector<MenuCard>& cards, Seconds age) {
    const int count = static_cast<int>(cards.size());
    for (int index = 0; index < count; ++index) {
        const float shown = engine::ease_out(engine::progress(age - 0.06 * index, 0.35));
        page.group(shown, {0, 40 * (1 - shown) * ui.motion()},
                   [&] { add_card(page, ui, area.inset(0, 16).column(index, count, 18), cards[index], index == 0); });
    }
}

} // namespace twentyfour
