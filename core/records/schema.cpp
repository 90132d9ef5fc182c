#include "records/schema.hpp"

#include <fmt/format.h>

#include <array>

namespace twentyfour {
namespace {

// The first five tables hold the facts. The rest are tallies, kept up as each hand is saved, so that no screen has to
// read more than a few rows however many games there are.
constexpr const char* version_1 = R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE players (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL);

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL, deck TEXT NOT NULL, seconds INTEGER NOT NULL, solvable_only INTEGER NOT NULL,
    day TEXT NOT NULL,
    UNIQUE (mode, day, deck, seconds, solvable_only));

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    token INTEGER NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board INTEGER NOT NULL REFERENCES boards,
    endless INTEGER NOT NULL, custom INTEGER NOT NULL, ranked INTEGER NOT NULL, started INTEGER NOT NULL,
    score INTEGER NOT NULL DEFAULT 0, time_ms INTEGER NOT NULL DEFAULT 0, hands INTEGER NOT NULL DEFAULT 0);
CREATE INDEX games_by_player ON games (player, id, board);
CREATE INDEX games_by_merit ON games (player, board, score DESC, time_ms, id) WHERE ranked;

CREATE TABLE hands (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cards TEXT NOT NULL, answer TEXT NOT NULL, outcome TEXT NOT NULL, points INTEGER NOT NULL,
    time_ms INTEGER NOT NULL, hints INTEGER NOT NULL, wrong_tries INTEGER NOT NULL,
    technique TEXT, difficulty REAL, rating REAL, finished INTEGER NOT NULL,
    PRIMARY KEY (game, number)) WITHOUT ROWID;

CREATE TABLE bests (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board INTEGER NOT NULL, game INTEGER NOT NULL, score INTEGER NOT NULL, time_ms INTEGER NOT NULL,
    PRIMARY KEY (player, board)) WITHOUT ROWID;
CREATE INDEX bests_by_rank ON bests (board, score DESC, time_ms, game);

CREATE TABLE game_counts (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board INTEGER NOT NULL, games INTEGER NOT NULL,
    PRIMARY KEY (player, board)) WITHOUT ROWID;

CREATE TABLE careers (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    score INTEGER NOT NULL, time_ms INTEGER NOT NULL, hands INTEGER NOT NULL, games INTEGER NOT NULL,
    last_played INTEGER NOT NULL);
CREATE INDEX careers_by_rank ON careers (score DESC, time_ms, player);

CREATE TABLE rated_hands (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ordinal INTEGER NOT NULL, game INTEGER NOT NULL, number INTEGER NOT NULL,
    PRIMARY KEY (player, ordinal)) WITHOUT ROWID;

CREATE TABLE solving_times (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ordinal INTEGER NOT NULL, total_ms INTEGER NOT NULL, finished INTEGER NOT NULL,
    PRIMARY KEY (player, ordinal)) WITHOUT ROWID;

CREATE TABLE techniques (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    technique TEXT NOT NULL, hands INTEGER NOT NULL, solved INTEGER NOT NULL,
    PRIMARY KEY (player, technique)) WITHOUT ROWID;

CREATE TABLE solved_hands (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    card_values TEXT NOT NULL,
    PRIMARY KEY (player, card_values)) WITHOUT ROWID;
)sql";

/// Each script takes the tables one version on. A script that has been released never changes.
constexpr std::array<const char*, schema_version> migrations{version_1};

int checked_version(const sql::Database& database, std::int64_t latest) {
    const auto version = database.number("PRAGMA user_version");
    if (version < 0 || version > latest) {
        throw StoreError(version < 0 ? StoreFault::Damaged : StoreFault::NewerVersion,
                         fmt::format("schema version {}", version));
    }
    return static_cast<int>(version);
}

void migrate(sql::Database& database, std::span<const char* const> scripts) {
    const auto latest = std::ssize(scripts);
    const bool current = checked_version(database, latest) == latest;
    // FULL syncs the log at each commit, so that a saved hand outlasts a power cut.
    database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    if (current) {
        return;
    }
    sql::Transaction transaction(database);
    // Another copy of the game may have done the work while this one waited for the lock.
    for (const char* script : scripts.subspan(checked_version(database, latest))) {
        database.run_script(script);
    }
    database.run_script(fmt::format("PRAGMA user_version = {}", latest));
    transaction.commit();
}

} // namespace

int checked_schema_version(const sql::Database& database) {
    return checked_version(database, schema_version);
}

void prepare_schema(sql::Database& database) {
    migrate(database, migrations);
}

sql::Database open_with_schema(const std::filesystem::path& file, std::span<const char* const> scripts) {
    std::error_code reported_by_sqlite;
    std::filesystem::create_directories(file.parent_path(), reported_by_sqlite);
    sql::Database database(file, sql::Access::ReadWrite, std::chrono::seconds(1));
    migrate(database, scripts);
    return database;
}

} // namespace twentyfour
