#include "coach/daily_streak.hpp"

#include <set>

namespace twentyfour {

int daily_streak(std::span<const Date> played, Date today) {
    const std::set<std::chrono::sys_days> days(played.begin(), played.end());
    std::chrono::sys_days day = today;
    if (!days.contains(day)) {
        day -= std::chrono::days(1);
    }
    int streak = 0;
    for (; days.contains(day); day -= std::chrono::days(1)) {
        ++streak;
    }
    return streak;
}

} // namespace twentyfour
