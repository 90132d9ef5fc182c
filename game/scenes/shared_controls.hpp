#pragma once

#include "scenes/context.hpp"
#include "table/answer_pad.hpp"
#include "ui/choices.hpp"

// Controls that several scenes have, and that reach further than a widget may.

namespace twentyfour {

/// "Return", on Esc, which leaves the scene.
Button return_button(Context& context);

/// The same with an arrow, for a child who cannot read it.
inline Button back_button(Context& context) {
    Button button = return_button(context);
    button.icon = "left";
    return button;
}

/// The switch between Formula and Merge, on F2. It also changes the player's preference.
Button style_button(Context& context, AnswerPad& pad);

/// The languages, each in its own words. Choosing one changes the setting.
Choices language_choices(Context& context);

} // namespace twentyfour
