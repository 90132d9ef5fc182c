#include "platform/calendar.hpp"

#include "platform/platform.hpp"

#include <fmt/chrono.h>

namespace twentyfour {
namespace {

std::time_t to_time_t(Timestamp moment) {
    return moment.time_since_epoch().count();
}

} // namespace

Timestamp current_timestamp() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

Date local_date(Timestamp moment) {
    const std::tm local = platform::local_time(to_time_t(moment));
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string local_text(Timestamp moment) {
    return fmt::format("{:%Y-%m-%d %H:%M}", platform::local_time(to_time_t(moment)));
}

std::string utc_text(Timestamp moment) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(to_time_t(moment)));
}

} // namespace twentyfour
