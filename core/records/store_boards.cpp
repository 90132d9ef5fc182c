// Store's queries for the rankings.

#include "records/rows.hpp"
#include "records/store.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

constexpr std::string_view best_games_source = "bests JOIN games ON games.id = bests.game";

/// Where a game ranks among the best games of the other players on its board.
int rank_of_game(const sql::Database& database, std::int64_t game) {
    return static_cast<int>(database.number(
        "SELECT 1 + count(*) FROM games JOIN bests USING (board) WHERE games.id = ? AND bests.player != games.player "
        "AND (-bests.score, bests.time_ms, bests.game) < (-games.score, games.time_ms, games.id) AND " +
            rows::is_present("bests.player"),
        game));
}

std::optional<RankedGame> ranked_game(const sql::Database& database, std::int64_t game) {
    return database.query(rows::select_games("games", "WHERE games.id = ?"), game).first([&](sql::Statement& row) {
        return RankedGame{rank_of_game(database, game), rows::read_game(row)};
    });
}

std::string select_careers(std::string_view rest) {
    return fmt::format("SELECT {}, score, time_ms, hands, games, last_played "
                       "FROM careers JOIN players ON players.id = careers.player WHERE {} {}",
                       rows::player_columns, rows::is_present(), rest);
}

RankedCareer read_career(sql::Statement& row, int rank) {
    return {.rank = rank,
            .player = rows::read_player(row),
            .score = row.integer(),
            .time = Time(row.wide_integer()),
            .hands = row.integer(),
            .games = row.integer(),
            .last_played = rows::read_timestamp(row)};
}

} // namespace

std::optional<RankedGame> Store::best_game(std::int64_t board, std::int64_t player) const {
    return ranked_game(database_,
                       database_.number("SELECT game FROM bests WHERE player = ? AND board = ?", player, board));
}

TopTen<RankedGame> Store::best_games(const Board& board, const std::optional<Nickname>& asking) const {
    const std::int64_t board_row = rows::find_board(database_, board);
    const std::string select = rows::select_games(
        best_games_source,
        fmt::format("WHERE bests.board = ? AND {} ORDER BY bests.score DESC, bests.time_ms, bests.game LIMIT ?",
                    rows::is_present("bests.player")));
    int rank = 0;
    TopTen<RankedGame> top;
    top.rows = database_.query(select, board_row, board_size).all([&](sql::Statement& row) {
        return RankedGame{++rank, rows::read_game(row)};
    });
    if (auto own = best_game(board_row, asking ? player_row(*asking) : 0); own && own->rank > board_size) {
        top.own = std::move(own);
    }
    return top;
}

std::vector<Board> Store::boards(Mode mode) const {
    const std::string select =
        fmt::format("SELECT {} FROM boards WHERE mode = ? "
                    "AND EXISTS (SELECT * FROM bests WHERE board = boards.id AND {}) "
                    "ORDER BY day DESC, card_count != 4 OR board_target != 24 OR signs != '+-*/' OR whole_steps, "
                    "deck != 'standard', deck, card_count, board_target, seconds, solvable_only, id",
                    rows::board_columns, rows::is_present());
    return database_.query(select, name_of(mode)).all(rows::read_board);
}

TopTen<RankedCareer> Store::career(const std::optional<Nickname>& asking) const {
    int rank = 0;
    TopTen<RankedCareer> top;
    top.rows = database_.query(select_careers("ORDER BY score DESC, time_ms, player LIMIT ?"), board_size)
                   .all([&](sql::Statement& row) { return read_career(row, ++rank); });

    const std::int64_t player = asking ? player_row(*asking) : 0;
    const auto own_rank = static_cast<int>(database_.number(
        "SELECT count(*) FROM careers AS own, careers AS other WHERE own.player = ? "
        "AND (-other.score, other.time_ms, other.player) <= (-own.score, own.time_ms, own.player) AND " +
            rows::is_present("other.player"),
        player));
    if (own_rank > board_size) {
        top.own = database_.query(select_careers("AND player = ?"), player).first([&](sql::Statement& row) {
            return read_career(row, own_rank);
        });
    }
    return top;
}

std::optional<Standing> Store::standing(GameId game) const {
    auto row = database_.query("SELECT id, player, board FROM games WHERE token = ? AND ranked", rows::encode(game));
    if (!row.next()) {
        return std::nullopt;
    }
    const std::int64_t id = row.wide_integer();
    const std::int64_t player = row.wide_integer();
    const std::int64_t board = row.wide_integer();
    const auto best = database_.number("SELECT game FROM bests WHERE player = ? AND board = ?", player, board);
    const auto best_other = database_.number("SELECT id FROM games WHERE player = ? AND board = ? AND ranked "
                                             "AND id != ? ORDER BY score DESC, time_ms, id LIMIT 1",
                                             player, board, id);
    return Standing{
        .rank = rank_of_game(database_, id), .new_best = best == id, .other_best = ranked_game(database_, best_other)};
}

std::vector<Date> Store::daily_dates(const Nickname& player) const {
    const std::string select = fmt::format("SELECT {} FROM bests JOIN boards ON boards.id = board WHERE player = ? AND "
                                           "mode = ? AND day != '' ORDER BY day",
                                           rows::board_columns);
    return database_.query(select, player_row(player), name_of(Mode::Daily)).all([](sql::Statement& row) {
        return *rows::read_board(row).date;
    });
}

std::optional<DailyAttempt> Store::daily_attempt(const Nickname& player, Date date) const {
    const auto result = best_game(rows::find_board(database_, board_of(daily_setup(date))), player_row(player));
    if (!result) {
        return std::nullopt;
    }
    return DailyAttempt{*result, hands_of(result->game.header.id)};
}

} // namespace twentyfour
