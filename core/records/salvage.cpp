#include "records/salvage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>

namespace twentyfour {
namespace {

std::vector<std::string> texts_of(sql::Statement rows) {
    return rows.all(std::mem_fn(&sql::Statement::text));
}

/// Reads from each end of the table up to the first damage, so that the newest rows are found beyond a bad page.
/// True if there was none.
bool copy_table(const sql::Database& from, sql::Database& to, const std::string& table) {
    const auto marks = texts_of(to.query("SELECT '?' FROM pragma_table_info(?)", table));
    const auto keys = texts_of(to.query("SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk", table));
    const std::string insert = fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, fmt::join(marks, ","));
    const auto copy_in_order = [&](const std::string& order) {
        for (auto row = from.query(fmt::format("SELECT * FROM {} NOT INDEXED ORDER BY {}", table, order));
             row.next();) {
            sql::Statement copy = to.query(insert);
            copy.bind_row(row);
            copy.next();
        }
    };
    if (!meets_damage([&] { copy_in_order(fmt::to_string(fmt::join(keys, ","))); })) {
        return true;
    }
    meets_damage([&] { copy_in_order(fmt::format("{} DESC", fmt::join(keys, " DESC,"))); });
    return false;
}

bool copy_tables(const std::filesystem::path& file, Schema schema, sql::Database& to) {
    sql::Database from(file, sql::Access::ReadOnly, std::chrono::seconds(1));
    // This lets SQLite read a file that is shorter than its header says.
    from.run_script("PRAGMA writable_schema = ON");
    const std::size_t version = checked_version(from, schema);
    migrate(to, schema.first(version));
    bool is_whole = version > 0;
    sql::Transaction transaction(to);
    for (const std::string& table : texts_of(to.query("SELECT name FROM sqlite_schema WHERE type = 'table'"))) {
        is_whole = copy_table(from, to, table) && is_whole;
    }
    transaction.commit();
    from.require_unchanged();
    return is_whole;
}

} // namespace

Salvage salvage(const std::filesystem::path& file, Schema schema) {
    Salvage found{sql::Database::temporary()};
    // SQLite would take an empty file for a new database, and delete its log.
    if (!sql::is_missing_or_empty(file)) {
        meets_damage([&] { found.is_whole = copy_tables(file, schema, found.rows); });
    }
    migrate(found.rows, schema);
    return found;
}

} // namespace twentyfour
