#include "scenes/duel/departure.hpp"

#include "scenes/shared_controls.hpp"
#include "ui/dialog.hpp"

namespace twentyfour {

void Departure::leave() {
    duels_at_stake_ = other_duels();
    if (duels_at_stake_ == 0) {
        context_.stage().pop();
    }
}

Button Departure::button() {
    Button back = return_button(context_);
    back.action = [this] { leave(); };
    return back;
}

void Departure::lay_out(Page& page) {
    if (duels_at_stake_ == 0) {
        return;
    }
    add_dialog(
        page, context_,
        {context_.say("host.leave.title"),
         context_.say("host.leave.text", {{"count", duels_at_stake_}}),
         {{"stay",
           context_.say("host.stay"),
           [this] { duels_at_stake_ = 0; },
           {SDLK_RETURN, SDLK_ESCAPE},
           Emphasis::Main},
          {"close", context_.say("host.leave"), [this] { context_.stage().pop(); }, {SDLK_l}, Emphasis::Danger}}});
}

} // namespace twentyfour
