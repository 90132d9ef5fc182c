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
void prepare_celebration(Page& page, const Rect& cards);

/// The number that was `made` bursts in gold over the cards, `age` after a right answer; a tick, if there was none.
void add_celebration(Page& page, const Ui& ui, const Rect& cards, Seconds age, std::optional<int> made);

/// Points such as "+4" fly from the cards to `target`.
void add_flying_points(Page& page, const Ui& ui, const Rect& cards, Seconds age, int points, Point target);

} // namespace twentyfour
