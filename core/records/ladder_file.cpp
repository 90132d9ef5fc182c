#include "records/ladder_file.hpp"

#include "records/schema.hpp"

namespace twentyfour {
namespace {

constexpr std::array ladder_scripts{R"sql(
CREATE TABLE players (
    token_hash TEXT PRIMARY KEY, name TEXT NOT NULL,
    rating INTEGER NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE duels (
    id INTEGER PRIMARY KEY,
    winner TEXT NOT NULL REFERENCES players, loser TEXT NOT NULL REFERENCES players,
    winner_score INTEGER NOT NULL, loser_score INTEGER NOT NULL, stake INTEGER NOT NULL, finished INTEGER NOT NULL);
)sql"};

Contender read_contender(sql::Statement& row) {
    return {row.text(), row.text(), row.integer(), row.integer(), row.integer()};
}

} // namespace

LadderFile::LadderFile(const std::filesystem::path& data_folder)
    : database_(open_with_schema(path_in(data_folder), ladder_scripts)) {}

std::vector<Contender> LadderFile::standings() const {
    return database_.query("SELECT token_hash, name, rating, wins, losses FROM players").all(read_contender);
}

RatingChange LadderFile::record(const DuelResult& result, std::chrono::sys_seconds finished) {
    const auto rating_of = [&](const DuelResult::Entrant& entrant) {
        return database_.query("SELECT rating FROM players WHERE token_hash = ?", entrant.id)
            .first([](sql::Statement& row) { return row.integer(); })
            .value_or(duel::first_rating);
    };
    sql::Transaction transaction(database_);
    const int stake = duel::elo_stake(rating_of(result.winner), rating_of(result.loser));
    RatingChange change{move_rating(result.winner, stake, true), move_rating(result.loser, -stake, false), stake};
    database_.run("INSERT INTO duels (winner, loser, winner_score, loser_score, stake, finished) VALUES (?,?,?,?,?,?)",
                  result.winner.id, result.loser.id, result.winner.score, result.loser.score, stake,
                  finished.time_since_epoch().count());
    transaction.commit();
    return change;
}

Contender LadderFile::move_rating(const DuelResult::Entrant& entrant, int change, bool won) {
    database_.run("INSERT OR IGNORE INTO players VALUES (?, '', ?, 0, 0)", entrant.id, duel::first_rating);
    return database_
        .query("UPDATE players SET name = ?, rating = rating + ?, wins = wins + ?, losses = losses + ? "
               "WHERE token_hash = ? RETURNING token_hash, name, rating, wins, losses",
               entrant.name, change, won, !won, entrant.id)
        .all(read_contender)
        .at(0);
}

} // namespace twentyfour
