#pragma once

#include "scenes/duel/match.hpp"
#include "scenes/scenes.hpp"

// How the scenes of a duel reach one another. The rest of the game knows only make_duel_menu.

namespace twentyfour {

ScenePointer make_one_screen_setup(Context& context);
ScenePointer make_join(Context& context, const Nickname& player);
/// Connects, and waits for a rival.
ScenePointer make_waiting_room(Context& context, MatchPointer match);
ScenePointer make_duel(Context& context, MatchPointer match);
ScenePointer make_duel_results(Context& context, MatchPointer match);
/// Says why a duel on a server cannot go on, and leads back.
ScenePointer make_trouble(Context& context, std::string explanation);

} // namespace twentyfour
