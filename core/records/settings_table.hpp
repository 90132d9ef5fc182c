#pragma once

#include "records/database.hpp"
#include "records/preferences.hpp"
#include "records/settings.hpp"

namespace twentyfour {

/// A setting that is missing, or whose value makes no sense, keeps its default.
Settings load_settings(const sql::Database& database);

/// Writes only what differs between `before` and `after`, so that two copies of the game keep each other's changes.
void store_settings(sql::Database& database, const Settings& before, const Settings& after);

/// The same for the player in this row of `players`.
Preferences load_preferences(const sql::Database& database, std::int64_t player);
/// With no `before` they are a newcomer's, and what differs from the row's defaults is written.
void store_preferences(sql::Database& database, std::int64_t player, const std::optional<Preferences>& before,
                       const Preferences& after);

} // namespace twentyfour
