#pragma once

#include "records/database.hpp"
#include "records/settings.hpp"

namespace twentyfour {

/// A setting that is missing, or whose value makes no sense, keeps its default.
Settings load_settings(const sql::Database& database);

/// Writes only what differs between `before` and `after`, so that two copies of the game keep each other's changes.
void store_settings(sql::Database& database, const Settings& before, const Settings& after);

} // namespace twentyfour
