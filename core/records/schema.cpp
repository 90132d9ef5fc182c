#include "records/schema.hpp"

#include "records/rows.hpp"

#include <fmt/format.h>

#include <utility>

namespace twentyfour {

std::size_t checked_version(const sql::Database& database, Schema schema) {
    const auto version = database.number("PRAGMA user_version");
    if (version < 0 || std::cmp_greater(version, schema.size())) {
        throw StoreError(version < 0 ? StoreFault::Damaged : StoreFault::NewerVersion,
                         fmt::format("schema version {}", version));
    }
    return static_cast<std::size_t>(version);
}

void migrate(sql::Database& database, Schema schema) {
    if (checked_version(database, schema) == schema.size()) {
        return;
    }
    database.define("nickname_key", [](std::string_view name) {
        const auto parsed = Nickname::parse(name);
        return std::holds_alternative<Nickname>(parsed) ? std::get<Nickname>(parsed).key() : std::string();
    });
    database.define("card_values", rows::values_of_stored);
    sql::Transaction transaction(database);
    // Another copy of the game may have done the work while this one waited for the lock.
    for (const char* script : schema.subspan(checked_version(database, schema))) {
        database.run_script(script);
    }
    database.run_script(fmt::format("PRAGMA user_version = {}", schema.size()));
    transaction.commit();
}

sql::Database open_to_write(const std::filesystem::path& file, Schema schema, std::chrono::milliseconds patience) {
    sql::Database database(file, sql::Access::ReadWrite, patience);
    checked_version(database, schema); // A newer file is not to be touched.
    database.prepare_to_write();
    migrate(database, schema);
    // Only now, since a migration may make anew a table that others refer to.
    database.run_script("PRAGMA foreign_keys = ON");
    return database;
}

} // namespace twentyfour
