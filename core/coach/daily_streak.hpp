#pragma once

#include "base/time.hpp"

#include <span>

namespace twentyfour {

/// For how many days in a row the Daily has been played. A streak that reached yesterday is still alive today.
/// `played` may be in any order and repeat a date; dates after `today` are passed over.
int daily_streak(std::span<const Date> played, Date today);

} // namespace twentyfour
