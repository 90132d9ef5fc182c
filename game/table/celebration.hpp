#pragma once

#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

inline constexpr Seconds celebration_time = 1.0;
/// When flying points reach the score, which should start counting then.
inline constexpr Seconds points_flight_time = 0.6;

/// Chimes for a right answer, higher the longer the streak.
void chime(const Ui& ui, int streak);

/// Gets the burst's pictures ready while the player is still thinking.
void prepare_celebration(Page& page);

/// A gold 24 bursts over the cards, `age` after a right answer; a tick instead, if there was no 24 to make.
void add_celebration(Page& page, const Ui& ui, Seconds age, bool made_24);

/// Points such as "+4" fly from the middle of the table to `target`.
void add_flying_points(Page& page, const Ui& ui, Seconds age, int points, Point target);

} // namespace twentyfour
