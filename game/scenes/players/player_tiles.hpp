#pragma once

#include "scenes/context.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

/// The players who can be picked. The anonymous one is among them only once they have played.
std::vector<const Player*> listed_players(const Roster& roster);

/// A tile for each of them, "player.0" and on: large for a family, and small enough for a class to be seen at once.
void add_player_tiles(Page& page, Context& context, ScrollPosition& position, const Rect& area,
                      const std::optional<Nickname>& marked, const std::function<void(const Nickname&)>& choose,
                      const std::function<void()>& add_newcomer);

} // namespace twentyfour
