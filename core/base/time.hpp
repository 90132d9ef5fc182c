#pragma once

#include <chrono>
#include <string>

namespace twentyfour {

/// A length of time, or a moment counted from any fixed origin on a steady clock.
using Time = std::chrono::milliseconds;

/// A moment on the system's clock. It dates a record and never orders one, since the clock can be set back.
using Timestamp = std::chrono::sys_seconds;

/// A day on the player's own calendar.
using Date = std::chrono::year_month_day;

/// "2026-12-25".
std::string to_text(Date date);

} // namespace twentyfour
