#pragma once

#include "records/database.hpp"

#include <span>

namespace twentyfour {

/// The version of the tables that this program reads and writes. The file holds its own as `PRAGMA user_version`.
inline constexpr int schema_version = 1;

/// The file's version, which is 0 before it has tables. Throws StoreFault::NewerVersion if it is beyond ours.
int checked_schema_version(const sql::Database& database);

/// Readies a connection for writing, and brings the tables up to `schema_version`.
void prepare_schema(sql::Database& database);

/// Opens or makes a database other than the records, and brings it up to date. Each script takes it one version on.
sql::Database open_with_schema(const std::filesystem::path& file, std::span<const char* const> scripts);

} // namespace twentyfour
