#include "records/rows.hpp"

#include <fmt/format.h>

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
    for (int rank = static_cast<int>(Rank::Ace); rank <= static_cast<int>(Rank::King); ++rank) {
        for (const Suit suit : all_suits) {
            if (const Card card{static_cast<Rank>(rank), suit}; encode_card(card) == text) {
                return card;
            }
        }
    }
    return std::nullopt;
}

Hand read_cards(sql::Statement& row) {
    std::istringstream words(row.text());
    Hand cards;
    for (Card& card : cards) {
        std::string word;
        words >> word;
        card = expect(decode_card(word));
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

} // namespace

std::string encode(const Hand& cards) {
    return fmt::format("{} {} {} {}", encode_card(cards[0]), encode_card(cards[1]), encode_card(cards[2]),
                       encode_card(cards[3]));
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

// Here and below, braces fix the order in which the columns are read.
Board read_board(sql::Statement& row) {
    return {.mode = expect(named<Mode>(row.text())),
            .deck = expect(named<Deck>(row.text())),
            .seconds = row.integer(),
            .solvable_only = row.integer() != 0,
            .date = read_date(row)};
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
    return fmt::format("SELECT cards, deck, answer, outcome, points, hands.time_ms, hints, wrong_tries, technique, "
                       "difficulty, rating, paused_ms, hands.number, hands.finished "
                       "FROM {} JOIN games ON games.id = hands.game JOIN boards ON boards.id = games.board {}",
                       source, rest);
}

HandRecord read_hand(sql::Statement& row) {
    return {.cards = read_cards(row),
            .deck = expect(named<Deck>(row.text())),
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
    return database.number(
        "SELECT id FROM boards WHERE mode = ? AND deck = ? AND seconds = ? AND solvable_only = ? AND day = ?",
        name_of(board.mode), name_of(board.deck), board.seconds, board.solvable_only, encode(board.date));
}

} // namespace twentyfour::rows
