#include "ui/button.hpp"

#include <SDL_keyboard.h>

namespace twentyfour {
namespace {

constexpr float radius = 15;
constexpr float depth = 5;
constexpr float padding = 18;
constexpr float spacing = 12;
constexpr TextStyle key_style = theme::figure({.height = 16}).centered();

struct Finish {
    BoxStyle face;
    Color edge;
    Color writing;
};

Finish finish_of(Emphasis emphasis) {
    switch (emphasis) {
    case Emphasis::Main:
        return {{theme::bright_gold, theme::deep_gold, radius}, engine::opaque(0x9a6d1c), theme::umber};
    case Emphasis::Tile:
        return {{theme::bright_ivory, theme::deep_ivory, radius}, engine::opaque(0xb9a678), theme::ink};
    case Emphasis::Danger:
        return {{theme::vermilion, engine::opaque(0xb02b25), radius}, engine::opaque(0x6e1814), theme::bright_ivory};
    case Emphasis::Plain:
        break;
    }
    return {{engine::opaque(0x124a41), theme::jade, radius, theme::quiet.faded(0.28F), 1},
            engine::opaque(0x041915),
            theme::ivory};
}

std::string printed_key(const Page& page, const Button& button) {
    const bool is_printed = button.prints_key && page.shows_keys() && !button.keys.empty() && !button.label.empty();
    return is_printed ? key_label(button.keys.front()) : "";
}

TextStyle label_style(const Button& button, float height) {
    const bool is_key = button.emphasis == Emphasis::Tile && button.icon.empty();
    const TextStyle style = button.emphasis == Emphasis::Main && height >= 80 ? theme::title
                            : is_key                                          ? theme::large
                            : height >= 64                                    ? theme::strong
                                                                              : theme::label;
    return style.colored(finish_of(button.emphasis).writing);
}

float keycap_width(const Page& page, const std::string& key) {
    return key.empty() ? 0 : std::max(page.typesetter().width(key, key_style) + 18, 27.F);
}

Control control_of(Ui& ui, const Rect& area, const Button& button) {
    return {.id = button.id,
            .bounds = area,
            .activate = button.quick ? button.action : ui.with_click(button.action),
            .shortcuts = button.keys,
            .enabled = button.enabled,
            .acts_on_press = button.quick,
            .repeats = button.repeats,
            .takes_doubled_key = button.takes_doubled_key,
            .lift = button.lift,
            .drop = button.drop};
}

} // namespace

float natural_width(const Page& page, const Button& button, float height) {
    if (button.label.empty()) {
        return height + 6;
    }
    const TextStyle style = label_style(button, height);
    const float key = keycap_width(page, printed_key(page, button));
    return std::max(2 * padding + page.typesetter().width(button.label, style) + 4 + (key > 0 ? key + spacing : 0) +
                        (button.icon.empty() ? 0 : style.size * 1.2F + spacing),
                    height + 20);
}

void add_button(Page& page, Ui& ui, const Rect& area, const Button& button) {
    const Rect face{area.x, area.y, area.width, area.height - depth};
    const TextStyle style = label_style(button, area.height);
    // The label may shrink a little for the key's sake, and no more.
    const float shortfall = natural_width(page, button, area.height) - area.width;
    const bool has_room =
        shortfall <= (page.is_wide() ? 0.25F : 0.08F) * page.typesetter().width(button.label, style) + 4;
    const std::string key = has_room ? printed_key(page, button) : "";

    Rect content = face.inset(has_room || !button.icon.empty() ? padding : 6, 2);
    const Rect keycap = content.cut_right(keycap_width(page, key), key.empty() ? 0 : spacing - 2);
    Rect icon = face.centered(Size{1, 1} * (std::min(face.width, face.height) * 0.56F));
    Caption caption;
    if (!button.label.empty()) {
        const float icon_size = style.size * 1.2F;
        if (!button.icon.empty()) {
            if (key.empty()) {
                content = content.at_most(
                    {natural_width(page, {.label = button.label, .icon = button.icon}, area.height) - 2 * padding,
                     content.height});
            }
            icon = content.cut_left(icon_size, spacing).square();
        }
        caption = page.line(button.label, content, key.empty() && button.icon.empty() ? style.centered() : style);
    }

    page.add(control_of(ui, area, button), [=, emphasis = button.emphasis, enabled = button.enabled,
                                            icon_name = button.icon](const Canvas& canvas, const ControlState& state) {
        const Canvas top = draw_button_plate(canvas.faded(enabled ? 1 : 0.4F), area, emphasis, state);
        top.caption(caption);
        if (!icon_name.empty()) {
            const bool is_ornament = emphasis == Emphasis::Plain && !caption.lines.empty();
            top.sprite("icons/" + icon_name, icon, is_ornament ? theme::gold : style.color);
        }
        if (!key.empty()) {
            draw_keycap(top, keycap.centered({keycap.width, 26}), key, style.color);
        }
    });
}

void add_shortcut(Page& page, Ui& ui, const Button& button) {
    page.add_shortcut(control_of(ui, {}, button));
}

Canvas draw_button_plate(const Canvas& canvas, const Rect& area, Emphasis emphasis, const ControlState& state) {
    const Finish finish = finish_of(emphasis);
    const Rect face{area.x, area.y, area.width, area.height - depth};
    canvas.box(face.moved({0, depth + 3}),
               {.fill = engine::black.faded(0.3F), .radius = radius, .blur = 9, .is_hollow = true});
    canvas.faded(state.hover)
        .box(area, {.fill = theme::gold.faded(0.4F), .radius = radius, .blur = 10, .is_hollow = true});
    canvas.box(face.moved({0, depth}), {.fill = finish.edge, .radius = radius});
    const Canvas top = canvas.moved({0, state.pressed ? depth - 1 : 0});
    top.box(face, finish.face);
    const float sheen = emphasis == Emphasis::Plain ? 0.08F : 0.22F;
    top.faded(state.hover).box(face, {.fill = engine::white.faded(sheen), .radius = radius});
    draw_focus_ring(canvas, area, radius, state);
    return top;
}

void draw_focus_ring(const Canvas& canvas, const Rect& area, float corner_radius, const ControlState& state) {
    if (state.focused) {
        canvas.box(area.inset(-5), {.radius = corner_radius + 5, .border = theme::bright_gold, .border_width = 3});
    }
}

std::string key_label(SDL_Keycode key) {
    switch (key) {
    case SDLK_RETURN:
        return "Enter";
    case SDLK_ESCAPE:
        return "Esc";
    case SDLK_DELETE:
        return "Del";
    case SDLK_BACKSPACE:
        return "⌫";
    default:
        return SDL_GetKeyName(key);
    }
}

void draw_keycap(const Canvas& canvas, const Rect& area, std::string_view name, Color color) {
    canvas.box(area, {.radius = 6, .border = color.faded(0.45F), .border_width = 1});
    canvas.text(name, area, key_style.colored(color.faded(0.85F)));
}

void draw_loose_keycap(const Canvas& canvas, Point center, std::string_view name) {
    const Rect keycap = Rect::around(center, {30, 24});
    canvas.box(keycap, {.fill = theme::night.faded(0.9F), .radius = 6});
    draw_keycap(canvas, keycap, name, theme::ivory);
}

} // namespace twentyfour
