#pragma once

#include "base/time.hpp"

namespace twentyfour {

Timestamp current_timestamp();

/// The day on the player's own calendar.
Date local_date(Timestamp moment);

/// "2026-12-25 17:30", in the player's time zone.
std::string local_text(Timestamp moment);

/// "2026-12-25T09:30:00Z".
std::string utc_text(Timestamp moment);

} // namespace twentyfour
