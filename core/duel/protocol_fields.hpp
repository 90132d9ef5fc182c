#pragma once

#include "duel/protocol.hpp"

namespace twentyfour::duel::wire {

/// What protocol 1 calls `own_seat` and `rival_seat`.
enum class Party : std::uint8_t { You, Rival };

} // namespace twentyfour::duel::wire

namespace twentyfour {

// A message is named by its place among the alternatives.
template <>
inline constexpr auto names_of<duel::ClientMessage> =
    name_table("hello", "open", "join", "quick", "answer", "pass", "rematch", "leave", "ping");
template <>
inline constexpr auto names_of<duel::ServerMessage> =
    name_table("welcome", "waiting", "matched", "state", "rated", "not_saved", "ladder", "refused", "goodbye", "pong");
template <>
inline constexpr auto names_of<duel::wire::Party> = name_table("you", "rival");
template <>
inline constexpr auto names_of<duel::Phase> = name_table("ready", "racing", "shown", "over");
template <>
inline constexpr auto names_of<duel::Presence> = name_table("here", "away", "gone");
/// Without the two causes that only buzzers give.
template <>
inline constexpr auto names_of<duel::Ending::Cause> = name_table("solved", "passed", "timed_out");
template <>
inline constexpr auto names_of<Suit> = name_table("spades", "hearts", "clubs", "diamonds");
template <>
inline constexpr auto names_of<Rank> = name_table("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");

} // namespace twentyfour

/// The names and ranges of everything on the wire. Reading and writing both follow these declarations.
namespace twentyfour::duel::wire {

/// Of a number, of a time in milliseconds, of a text's length in bytes, or of a list's length.
struct Range {
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
};

inline constexpr Range counts{0, 1'000'000'000};
inline constexpr Range ratings{-100'000, 100'000};
inline constexpr Range clocks{0, hand_time.count()};
inline constexpr Range nicknames{0, 640};
inline constexpr Range formulas{0, 256};
inline constexpr Range tokens{token_length, token_length};
inline constexpr Range room_codes{1, 16};
inline constexpr Range versions{protocol_version, protocol_version};

template <typename Message>
    requires std::is_empty_v<Message>
void declare(auto& /*field*/, Message& /*message*/) {}

void declare(auto& field, Hello& hello) {
    field("version", hello.version, versions);
    field("name", hello.name, nicknames);
    field("token", hello.token, tokens);
}

void declare(auto& field, JoinRoom& join) {
    field("code", join.code, room_codes);
}

void declare(auto& field, Answer& answer) {
    field("hand", answer.hand, counts);
    field("text", answer.text, formulas);
}

void declare(auto& field, Pass& pass) {
    field("hand", pass.hand, counts);
}

void declare(auto& field, Welcome& welcome) {
    field("version", welcome.version, versions);
    field("token", welcome.token, tokens);
    field("rating", welcome.rating, ratings);
    field("resumed", welcome.resumed);
}

void declare(auto& field, Waiting& waiting) {
    field("code", waiting.code, room_codes);
}

void declare(auto& field, Matched& matched) {
    field("rival", matched.rival, nicknames);
    field("rating", matched.rating, ratings);
    field("deck", matched.deck);
}

void declare(auto& field, Card& card) {
    field("rank", card.rank);
    field("suit", card.suit);
}

void declare(auto& field, Side& side) {
    field("score", side.score, {0, points_to_win});
    field("locked_ms", side.locked, clocks);
    field("passed", side.passed);
    field("rematch", side.rematch);
    field("presence", side.presence);
}

void declare_seat(auto& field, const char* name, std::optional<Seat>& seat) {
    std::optional<Party> party = seat ? std::optional(static_cast<Party>(*seat)) : std::nullopt;
    field(name, party);
    seat = party ? std::optional(static_cast<Seat>(*party)) : std::nullopt;
}

void declare(auto& field, Ending& ending) {
    field("cause", ending.cause);
    declare_seat(field, "scorer", ending.scorer);
    field("answer", ending.answer, formulas);
    field("solution", ending.solution, formulas);
    field("time_ms", ending.time, clocks);
}

void declare(auto& field, View& view) {
    field("round", view.round, counts);
    field("phase", view.phase);
    field("hand", view.hand, counts);
    field("cards", view.cards, {standard_cards, standard_cards});
    field("left_ms", view.left, clocks);
    field("you", view.sides.at(own_seat));
    field("rival", view.sides.at(rival_seat));
    field("ending", view.ending);
    declare_seat(field, "winner", view.winner);
    field("void", view.is_void);
}

void declare(auto& field, Rated& rated) {
    field("rating", rated.rating, ratings);
    field("change", rated.change, ratings);
}

void declare(auto& field, Rung& rung) {
    field("rank", rung.rank, counts);
    field("name", rung.name, nicknames);
    field("rating", rung.rating, ratings);
    field("wins", rung.wins, counts);
    field("losses", rung.losses, counts);
    field("you", rung.you);
}

void declare(auto& field, Ladder& ladder) {
    field("rungs", ladder.rungs, {0, ladder_top + 1});
}

void declare(auto& field, Refused& refused) {
    field("reason", refused.reason);
}

void declare(auto& field, Goodbye& goodbye) {
    field("reason", goodbye.reason);
}

} // namespace twentyfour::duel::wire
