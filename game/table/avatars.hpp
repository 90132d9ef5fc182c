#pragma once

#include "records/preferences.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

enum class Mood : std::uint8_t { Calm, Thinking, Glad, Amazed };

/// Only the opera characters have moods.
std::string avatar_sprite(Avatar avatar, Mood mood = Mood::Calm);

/// Offers every picture that a player has, in a dialog. `choose` gets the one that is picked, or nothing if the dialog
/// is left.
void add_avatar_dialog(Page& page, Ui& ui, const Preferences& player,
                       const std::function<void(std::optional<Avatar>)>& choose);

} // namespace twentyfour
