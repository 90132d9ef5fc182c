#pragma once

#include "base/time.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// From here on the bar is vermilion and pulses.
inline constexpr std::chrono::seconds hurry_time{10};

/// The time left, in figures over a bar, filling `area`. Returns the room to each side of the figures.
std::array<Rect, 2> add_timer_bar(Page& page, const Ui& ui, const Rect& area, Time left, Time length);

/// Ticks once for each of the last seconds that has begun between two readings of the clock.
void tick_if_hurried(const Ui& ui, Time left_before, Time left_now);

} // namespace twentyfour
