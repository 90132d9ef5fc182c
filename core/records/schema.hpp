#pragma once

#include "records/database.hpp"

namespace twentyfour {

/// The version of the tables that this program reads and writes. The file holds its own as `PRAGMA user_version`.
inline constexpr int schema_version = 1;

/// The file's version, which is 0 before it has tables. Throws StoreFault::NewerVersion if it is beyond ours.
int checked_schema_version(const sql::Database& database);

/// Readies a connection for writing, and brings the tables up to `schema_version`.
void prepare_schema(sql::Database& database);

} // namespace twentyfour
