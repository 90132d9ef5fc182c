#pragma once

#include "records/preferences.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

std::string avatar_sprite(Avatar avatar);

/// Offers every picture, in a dialog. `choose` gets the one that is picked, or nothing if the dialog is left.
void add_avatar_dialog(Page& page, Ui& ui, Avatar current, const std::function<void(std::optional<Avatar>)>& choose);

} // namespace twentyfour
