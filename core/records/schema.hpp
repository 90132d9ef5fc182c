#pragma once

#include "records/database.hpp"

#include <span>

namespace twentyfour {

/// Scripts that each take a database one version on. The file holds its version as `PRAGMA user_version`.
/// A script that has been released never changes.
using Schema = std::span<const char* const>;

extern const Schema records_schema;
/// Of release 1's duels.db, which is only ever read, to take it into the records.
extern const Schema duels_file_schema;

/// The file's version, which is 0 before it has tables. Throws StoreFault::NewerVersion if it is beyond `schema`.
std::size_t checked_version(const sql::Database& database, Schema schema);

/// Brings the tables up to date, wholly or not at all. The scripts may call `nickname_key(name)`.
void migrate(sql::Database& database, Schema schema);

/// Opens or makes a database, and migrates it.
sql::Database open_to_write(const std::filesystem::path& file, Schema schema, std::chrono::milliseconds patience);

} // namespace twentyfour
