#pragma once

#include "options/game_options.hpp"

namespace twentyfour {

/// Plays the game in a window until it is closed. Throws std::runtime_error, worded for the user, if there is no
/// display or if hands could not be saved.
void run_window(const GameOptions& options, const Messages& messages);

} // namespace twentyfour
