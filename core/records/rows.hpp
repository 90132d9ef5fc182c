#pragma once

#include "records/database.hpp"
#include "records/entries.hpp"

/// How values are written in the tables, and read back. Each `read_` function takes the columns listed beside it.
/// A value that this program cannot have written is thrown as StoreFault::Damaged.
namespace twentyfour::rows {

/// "5S 3H 10C KD".
std::string encode(const Hand& cards);
/// "3 5 10 13": what makes two hands the same.
std::string encode_values(const Puzzle& puzzle);
/// The same from a deck's name and its cards, as in "standard 5S 3H 10C KD". Empty if that makes no sense.
std::string values_of_stored(std::string_view deck_and_cards);
/// "2026-12-25", or an empty text for no date.
std::string encode(const std::optional<Date>& date);
std::int64_t encode(Timestamp moment);
std::int64_t encode(GameId game);

Timestamp read_timestamp(sql::Statement& row);

inline constexpr std::string_view player_columns = "players.name, players.key";
Nickname read_player(sql::Statement& row);

/// A condition that leaves out deleted players, for a query in which `column` holds a player's row.
std::string is_present(std::string_view column = "player");

inline constexpr std::string_view puzzle_columns = "cards, deck, card_count, target, signs, whole_steps";
Puzzle read_puzzle(sql::Statement& row);

inline constexpr std::string_view board_columns =
    "mode, deck, card_count, board_target, signs, whole_steps, seconds, solvable_only, day, level";
Board read_board(sql::Statement& row);

/// A query for `read_game`: `source` must hold the table `games`, and `rest` follows the joins.
std::string select_games(std::string_view source, std::string_view rest);
GameSummary read_game(sql::Statement& row);

/// A query for `read_hand`, with `hands.number` and `hands.finished` after its columns. `source` must hold `hands`.
std::string select_hands(std::string_view source, std::string_view rest);
HandRecord read_hand(sql::Statement& row);

/// Every row's second column, by its first.
std::map<std::string, std::string> read_pairs(sql::Statement rows);

/// The row of a board, or 0 if it has none yet.
std::int64_t find_board(const sql::Database& database, const Board& board);
/// The same, adding the row if there is none.
std::int64_t enter_board(sql::Database& database, const Board& board);

/// Adds `values`, from `encode_values`, to a player's collection unless they are there.
void enter_solved_hand(sql::Database& database, std::int64_t player, const std::string& values);

} // namespace twentyfour::rows
