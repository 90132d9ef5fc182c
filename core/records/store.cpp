#include "records/store.hpp"

#include "records/rows.hpp"
#include "records/schema.hpp"
#include "records/settings_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace twentyfour {
namespace {

/// The rows that a game's hands are tallied under.
struct GameRows {
    std::int64_t game = 0;
    std::int64_t player = 0;
    std::int64_t board = 0;
    bool is_new = false;
};

bool is_ranked(const sql::Database& database, const GameHeader& header, const GameRows& rows) {
    if (header.custom) {
        return false;
    }
    switch (header.rules.mode) {
    case Mode::Classic:
        return !header.endless;
    case Mode::Sprint:
        return true;
    case Mode::Daily:
        return database.number("SELECT count(*) FROM bests WHERE player = ? AND board = ?", rows.player, rows.board) ==
               0;
    case Mode::Practice:
        break;
    }
    return false;
}

GameRows find_or_add_game(sql::Database& database, const GameHeader& header) {
    if (auto row = database.query("SELECT id, player, board FROM games WHERE token = ?", rows::encode(header.id));
        row.next()) {
        return {.game = row.wide_integer(), .player = row.wide_integer(), .board = row.wide_integer()};
    }
    const Board& rules = header.rules;
    database.run("INSERT OR IGNORE INTO players (key, name) VALUES (?, ?)", header.player.key(), header.player.text());
    database.run("INSERT OR IGNORE INTO boards (mode, deck, seconds, solvable_only, day) VALUES (?, ?, ?, ?, ?)",
                 name_of(rules.mode), name_of(rules.deck), rules.seconds, rules.solvable_only,
                 rows::encode(rules.date));
    GameRows added{.player = database.number("SELECT id FROM players WHERE key = ?", header.player.key()),
                   .board = rows::find_board(database, rules),
                   .is_new = true};
    database.run(
        "INSERT INTO games (token, player, board, endless, custom, ranked, started) VALUES (?, ?, ?, ?, ?, ?, ?)",
        rows::encode(header.id), added.player, added.board, header.endless, header.custom,
        is_ranked(database, header, added), rows::encode(header.started));
    added.game = database.number("SELECT last_insert_rowid()");
    database.run("INSERT INTO game_counts (player, board, games) VALUES (?, ?, 1) "
                 "ON CONFLICT (player, board) DO UPDATE SET games = games + 1",
                 added.player, added.board);
    return added;
}

/// False if the hand was there already.
bool add_hand(sql::Database& database, const GameRows& rows, const PlayedHand& played) {
    const HandRecord& hand = played.hand;
    const auto technique = hand.technique ? std::optional(name_of(*hand.technique)) : std::nullopt;
    return database.run("INSERT OR IGNORE INTO hands (game, number, cards, answer, outcome, points, time_ms, hints, "
                        "wrong_tries, technique, difficulty, rating, finished) "
                        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        rows.game, played.number, rows::encode(hand.cards), hand.answer, name_of(hand.outcome),
                        hand.points, hand.time.count(), hand.hints, hand.wrong_tries, technique, hand.difficulty,
                        hand.rating, rows::encode(played.finished)) > 0;
}

void tally_score(sql::Database& database, const GameRows& rows, const PlayedHand& played) {
    const HandRecord& hand = played.hand;
    database.run("UPDATE games SET score = score + ?, time_ms = time_ms + ?, hands = hands + 1 WHERE id = ?",
                 hand.points, hand.time.count(), rows.game);
    // A score can fall as well as rise, so the best game is looked up afresh.
    database.run("REPLACE INTO bests (player, board, game, score, time_ms) "
                 "SELECT player, board, id, score, time_ms FROM games WHERE player = ? AND board = ? AND ranked "
                 "ORDER BY score DESC, time_ms, id LIMIT 1",
                 rows.player, rows.board);
    if (played.game.rules.mode == Mode::Classic && !played.game.custom) {
        database.run("INSERT INTO careers (player, score, time_ms, hands, games, last_played) "
                     "VALUES (?1, ?2, ?3, 1, ?4, ?5) ON CONFLICT (player) DO UPDATE SET score = score + ?2, "
                     "time_ms = time_ms + ?3, hands = hands + 1, games = games + ?4, last_played = ?5",
                     rows.player, hand.points, hand.time.count(), rows.is_new, rows::encode(played.finished));
    }
}

void tally_progress(sql::Database& database, const GameRows& rows, const PlayedHand& played) {
    const HandRecord& hand = played.hand;
    if (hand.rating) {
        database.run("INSERT INTO rated_hands (player, ordinal, game, number) "
                     "VALUES (?1, 1 + ifnull((SELECT max(ordinal) FROM rated_hands WHERE player = ?1), 0), ?2, ?3)",
                     rows.player, rows.game, played.number);
    }
    if (hand.technique) {
        database.run("INSERT INTO techniques (player, technique, hands, solved) VALUES (?1, ?2, 1, ?3) "
                     "ON CONFLICT (player, technique) DO UPDATE SET hands = hands + 1, solved = solved + ?3",
                     rows.player, name_of(*hand.technique), is_unaided_success(hand));
    }
    if (hand.outcome == Outcome::Right) {
        const auto count = database.number("SELECT max(ordinal) FROM solving_times WHERE player = ?", rows.player);
        const auto total =
            database.number("SELECT total_ms FROM solving_times WHERE player = ? AND ordinal = ?", rows.player, count);
        database.run("INSERT INTO solving_times (player, ordinal, total_ms, finished) VALUES (?, ?, ?, ?)", rows.player,
                     count + 1, total + hand.time.count(), rows::encode(played.finished));
        database.run("INSERT OR IGNORE INTO solved_hands (player, card_values) VALUES (?, ?)", rows.player,
                     fmt::format("{}", fmt::join(sorted_values_of(hand.cards, hand.deck), " ")));
    }
}

} // namespace

Store::Store(const std::filesystem::path& file, sql::Access access) : database_(file, access, patience) {
    if (access == sql::Access::ReadWrite) {
        prepare_schema(database_);
    } else if (checked_schema_version(database_) != schema_version) {
        throw StoreError(StoreFault::NotWritable, "the tables have yet to be written");
    }
}

void Store::save(std::span<const PlayedHand> hands) {
    sql::Transaction transaction(database_);
    for (const PlayedHand& played : hands) {
        const GameRows rows = find_or_add_game(database_, played.game);
        if (!add_hand(database_, rows, played)) {
            continue;
        }
        tally_score(database_, rows, played);
        if (!played.game.custom) {
            tally_progress(database_, rows, played);
        }
    }
    transaction.commit();
}

void Store::save_settings(const Settings& before, const Settings& after) {
    sql::Transaction transaction(database_);
    store_settings(database_, before, after);
    transaction.commit();
}

RenameResult Store::rename_player(const Nickname& from, const Nickname& to) {
    sql::Transaction transaction(database_);
    const std::int64_t player = player_row(from);
    if (player == 0) {
        return RenameResult::NoSuchPlayer;
    }
    if (from != to && player_row(to) != 0) {
        return RenameResult::NameInUse;
    }
    database_.run("UPDATE players SET key = ?, name = ? WHERE id = ?", to.key(), to.text(), player);
    transaction.commit();
    return RenameResult::Renamed;
}

void Store::delete_player(const Nickname& player) {
    database_.run("DELETE FROM players WHERE key = ?", player.key());
}

std::int64_t Store::player_row(const Nickname& player) const {
    return database_.number("SELECT id FROM players WHERE key = ?", player.key());
}

} // namespace twentyfour
