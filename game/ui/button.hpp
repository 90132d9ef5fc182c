#pragma once

#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

enum class Emphasis {
    Plain,
    Main, ///< Gold: one on each screen.
    Tile, ///< Ivory, like the cards.
    Danger
};

struct Button {
    std::string id;
    std::string label;
    std::function<void()> action;
    /// The first is printed on it, for someone at a keyboard and where there is room.
    std::vector<SDL_Keycode> keys;
    Emphasis emphasis = Emphasis::Plain;
    /// One of assets/sprites/icons.
    std::string icon;
    bool enabled = true;
    /// Acts as the mouse button goes down, and leaves the sound to its action.
    bool quick = false;
    /// These are as in Control.
    engine::Repeats repeats = engine::Repeats::No;
    bool takes_doubled_key = false;
    std::function<void()> lift;
    std::function<void(const engine::Drag&)> drop;
    bool prints_key = true;
};

void add_button(Page& page, Ui& ui, const Rect& area, const Button& button);

/// Only its keys, where there is no room for the button.
void add_shortcut(Page& page, Ui& ui, const Button& button);

/// What it asks for, to show all that it has at full size.
float natural_width(const Page& page, const Button& button, float height);

/// The raised plate under a button, for other controls to look alike. Returns the canvas for what is written on it.
Canvas draw_button_plate(const Canvas& canvas, const Rect& area, Emphasis emphasis, const ControlState& state);
/// The gold ring that shows the keyboard's focus, if `state` has it.
void draw_focus_ring(const Canvas& canvas, const Rect& area, float radius, const ControlState& state);
/// A key's short name.
std::string key_label(SDL_Keycode key);
/// A shortcut's name in a small frame.
void draw_keycap(const Canvas& canvas, const Rect& area, std::string_view name, Color color);
/// The same on a dark plate, for a key that works something other than a button.
void draw_loose_keycap(const Canvas& canvas, Point center, std::string_view name);

} // namespace twentyfour
