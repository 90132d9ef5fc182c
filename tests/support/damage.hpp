#pragma once

#include "records/database.hpp"

#include <fstream>

namespace twentyfour::testing {

inline void run_sql(const std::filesystem::path& file, const std::string& script) {
    sql::Database(file, sql::Access::ReadWrite, {}).run_script(script);
}

/// Overwrites the start of a page of 4 KiB. They are numbered from 1.
inline void damage_page(const std::filesystem::path& file, std::int64_t page) {
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp((page - 1) * 4096)
        << std::string(100, 'x');
}

/// Damages the first page of a table, which opening the database does not read.
inline void damage_table(const std::filesystem::path& file, std::string_view table) {
    const auto page = sql::Database(file, sql::Access::ReadOnly, {})
                          .number("SELECT rootpage FROM sqlite_schema WHERE name = ?", table);
    damage_page(file, page);
}

} // namespace twentyfour::testing
