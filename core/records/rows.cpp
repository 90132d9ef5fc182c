#include "records/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace twentyfour::rows {
namespace {

constexpr std::string_view suit_letters = "SHCD";

template <typename Value>
Value expect(const std::optional<Value>& value) {
    if (!value) {
        throw StoreError(StoreFault::Damaged, "a record holds a value that has no meaning");
    }
    return *value;
}

std::string encode_card(Card card) {
    return std::string(to_text(card.rank)) + suit_letters[static_cast<std::size_t>(card.suit)];
}

std::optional<Card> decode_card(std::string_view text) {
    const std::size_t suit = text.empty() ? std::string_view::npos : suit_letters.find(text.back());
    for (int rank = static_cast<int>(Rank::Ace); rank <= static_cast<int>(Rank::King); ++rank) {
        if (suit != std::string_view::npos && to_text(static_cast<Rank>(rank)) == text.substr(0, text.size() - 1)) {
            return Card{static_cast<Rank>(rank), all_suits[suit]};
        }
    }
    return std::nullopt;
}

std::optional<Hand> decode_cards(std::string_view text) {
    Hand cards;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find(' ', start), text.size());
        const std::optional<Card> card = decode_card(text.substr(start, end - start));
        if (!card) {
            return std::nullopt;
        }
        cards.push_back(*card);
    }
    return cards;
}

std::optional<Date> read_date(sql::Statement& row) {
    const std::string text = row.text();
    if (text.empty()) {
        return std::nullopt;
    }
    int year = 0;
    int month = 0;
    int day = 0;
    char dash = 0;
    std::istringstream(text) >> year >> dash >> month >> dash >> day;
    const Date date = std::chrono::year(year) / month / day;
    return expect(date.ok() ? std::optional(date) : std::nullopt);
}

std::optional<double> read_optional_real(sql::Statement& row) {
    return row.skip_null() ? std::nullopt : std::optional(row.real());
}

Variant read_variant(sql::Statement& row) {
    const Variant variant{expect(named<Deck>(row.text())),
                          static_cast<std::size_t>(row.integer()),
                          {row.integer(), expect(Signs::parse(row.text())), row.integer() != 0}};
    return expect(variant.is_in_range() ? std::optional(variant) : std::nullopt);
}

std::optional<int> read_level(sql::Statement& row) {
    const int level = row.integer();
    return level >= 1 && level <= practice_levels ? std::optional(level) : std::nullopt;
}

/// Calls `use` with what `board_columns` hold for a board.
auto with_values_of(const Board& board, const auto& use) {
    const auto& [deck, cards, goal] = board.variant;
    return use(name_of(board.mode), name_of(deck), cards, goal.target, to_text(goal.signs), goal.whole_steps,
               board.seconds, board.solvable_only, encode(board.date), board.level.value_or(0));
}

} // namespace

std::string encode(const Hand& cards) {
    std::string text;
    for (const Card card : cards) {
        text += (text.empty() ? "" : " ") + encode_card(card);
    }
    return text;
}

std::string encode_values(const Puzzle& puzzle) {
    return fmt::to_string(fmt::join(sorted_values_of(puzzle.cards, puzzle.variant.deck), " "));
}

std::string values_of_stored(std::string_view deck_and_cards) {
    const std::size_t gap = deck_and_cards.find(' ');
    const std::optional<Deck> deck = named<Deck>(deck_and_cards.substr(0, gap));
    const std::optional<Hand> cards = decode_cards(deck_and_cards.substr(gap + 1));
    return deck && cards ? encode_values({*cards, {*deck}}) : "";
}

std::string encode(const std::optional<Date>& date) {
    return date ? to_text(*date) : "";
}

std::int64_t encode(Timestamp moment) {
    return moment.time_since_epoch().count();
}

std::int64_t encode(GameId game) {
    return static_cast<std::int64_t>(game);
}

Timestamp read_timestamp(sql::Statement& row) {
    return Timestamp(std::chrono::seconds(row.wide_integer()));
}

Nickname read_player(sql::Statement& row) {
    std::string name = row.text();
    return Nickname::restore(std::move(name), row.text());
}

Puzzle read_puzzle(sql::Statement& row) {
    const Puzzle puzzle{expect(decode_cards(row.text())), read_variant(row)};
    const bool fits = puzzle.cards.size() == puzzle.variant.cards && puzzle.goal().target != any_target;
    return expect(fits ? std::optional(puzzle) : std::nullopt);
}

std::string is_present(std::string_view column) {
    return fmt::format("{} NOT IN (SELECT id FROM deleted_players)", column);
}

// Here and below, braces fix the order in which the columns are read.
Board read_board(sql::Statement& row) {
    return {.mode = expect(named<Mode>(row.text())),
            .variant = read_variant(row),
            .seconds = row.integer(),
            .solvable_only = row.integer() != 0,
            .date = read_date(row),
            .level = read_level(row)};
}

std::string select_games(std::string_view source, std::string_view rest) {
    return fmt::format("SELECT token, {}, {}, endless, custom, started, games.score, games.time_ms, games.hands "
                       "FROM {} JOIN players ON players.id = games.player JOIN boards ON boards.id = games.board {}",
                       player_columns, board_columns, source, rest);
}

GameSummary read_game(sql::Statement& row) {
    GameHeader header{.id = GameId{row.wide_integer()},
                      .player = read_player(row),
                      .rules = read_board(row),
                      .endless = row.integer() != 0,
                      .custom = row.integer() != 0,
                      .started = read_timestamp(row)};
    return {
        .header = std::move(header), .score = row.integer(), .time = Time(row.wide_integer()), .hands = row.integer()};
}

std::string select_hands(std::string_view source, std::string_view rest) {
    return fmt::format("SELECT {}, answer, outcome, points, "
                       "hands.time_ms, hints, wrong_tries, technique, "
                       "difficulty, rating, paused_ms, hands.number, hands.finished "
                       "FROM {} JOIN games ON games.id = hands.game JOIN boards ON boards.id = games.board {}",
                       puzzle_columns, source, rest);
}

HandRecord read_hand(sql::Statement& row) {
    return {.puzzle = read_puzzle(row),
            .answer = row.text(),
            .outcome = expect(named<Outcome>(row.text())),
            .points = row.integer(),
            .time = Time(row.wide_integer()),
            .hints = row.integer(),
            .wrong_tries = row.integer(),
            .technique = named<Technique>(row.text()),
            .difficulty = read_optional_real(row),
            .rating = read_optional_real(row),
            .paused = Time(row.wide_integer())};
}

std::map<std::string, std::string> read_pairs(sql::Statement rows) {
    std::map<std::string, std::string> pairs;
    while (rows.next()) {
        const std::string name = rows.text();
        pairs[name] = rows.text();
    }
    return pairs;
}

std::int64_t find_board(const sql::Database& database, const Board& board) {
    const std::string select = fmt::format("SELECT id FROM boards WHERE ({}) = (?,?,?,?,?,?,?,?,?,?)", board_columns);
    return with_values_of(board, [&](const auto&... values) { return database.number(select, values...); });
}

std::int64_t enter_board(sql::Database& database, const Board& board) {
    const std::string insert =
        fmt::format("INSERT OR IGNORE INTO boards ({}) VALUES (?,?,?,?,?,?,?,?,?,?)", board_columns);
    with_values_of(board, [&](const auto&... values) { return database.run(insert, values...); });
    return find_board(database, board);
}

void enter_solved_hand(sql::Database& database, std::int64_t player, const std::string& values) {
    database.run("INSERT OR IGNORE INTO solved_hands (player, card_values) VALUES (?, ?)", player, values);
}

} // namespace twentyfour::rows
