#pragma once

#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

inline constexpr Seconds celebration_time = 1.0;
/// When flying points reach the score, which should start counting then.
inline constexpr Seconds points_flight_time = 0.6;

/// How much is made of a right answer.
struct Cheer {
    /// From 1: each step is a higher chime and more sparks.
    int pitch = 1;
    /// Right answers in a row, where those are counted.
    int streak = 0;
};

/// Every fifth of a streak has a flourish of its own.
void chime(const Ui& ui, Cheer cheer);

/// Gets the burst's pictures ready while the player is still thinking.
void prepare_celebration(Page& page, const Rect& cards);

/// The number that was `made` bursts in gold over the cards, `age` after a right answer; a tick, if there was none.
void add_celebration(Page& page, const Ui& ui, const Rect& cards, Seconds age, std::optional<int> made, Cheer cheer);
/// The same for a table that has new cards on it, which must not be hidden: it bursts from `source` instead.
void add_passing_celebration(Page& page, const Ui& ui, const Rect& source, Seconds age, Cheer cheer);
/// For a whole game: showers of sparks round `source`, for a few seconds.
void add_fireworks(Page& page, const Ui& ui, const Rect& source, Seconds age);

/// Points such as "+4" fly to `target` from the cards, or if they are to keep clear of those, from beside it.
void add_flying_points(Page& page, const Ui& ui, const Rect& cards, Seconds age, int points, Point target,
                       bool keeps_clear);

} // namespace twentyfour
