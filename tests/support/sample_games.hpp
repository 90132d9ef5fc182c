#pragma once

#include "records/store.hpp"
#include "rules/card_list.hpp"

namespace twentyfour::testing {

inline constexpr Date sample_date = std::chrono::December / 25 / 2026;
inline constexpr Timestamp sample_moment = std::chrono::sys_days(sample_date) + std::chrono::minutes(9 * 60 + 30);

inline Nickname nickname(std::string_view text) {
    return std::get<Nickname>(Nickname::parse(text));
}

/// A hand of the standard deck that was answered right if `points` is above zero, and wrong otherwise.
inline HandRecord sample_hand(int points, Time time = Time(1000), std::string_view cards = "3 3 8 8") {
    return {.puzzle = {std::get<Hand>(parse_hand(cards, {}))},
            .answer = points > 0 ? "8/(3-8/3)" : "3+3+8+8",
            .outcome = points > 0 ? Outcome::Right : Outcome::WrongValue,
            .points = points,
            .time = time,
            .technique = Technique::Fraction,
            .difficulty = 0.97};
}

/// The same for the first hand that `variant` deals.
inline HandRecord sample_hand_of(const Variant& variant, int points = 4) {
    HandRecord hand = sample_hand(points);
    hand.puzzle = Dealer(variant, 1).deal({});
    hand.technique.reset();
    return hand;
}

/// A new game of these hands, ready to be saved.
inline std::vector<PlayedHand> sample_game(std::string_view player, const std::vector<HandRecord>& hands,
                                           const GameSetup& setup = {}) {
    const GameHeader game = new_game(nickname(player), setup, sample_moment);
    std::vector<PlayedHand> played;
    for (const HandRecord& hand : hands) {
        const int number = static_cast<int>(played.size()) + 1;
        played.push_back({game, number, hand, sample_moment + std::chrono::minutes(number)});
    }
    return played;
}

/// Every hand on record, oldest first.
inline std::vector<PlayedHand> all_hands(const Store& store) {
    std::vector<PlayedHand> all;
    for (const GameSummary& game : store.history({}, 0, std::numeric_limits<int>::max()).games) {
        const std::vector<PlayedHand> hands = store.played_hands(game.header);
        all.insert(all.begin(), hands.begin(), hands.end());
    }
    return all;
}

inline std::vector<Nickname> nicknames_in(const Store& store) {
    std::vector<Nickname> nicknames;
    for (const Player& player : store.roster().players) {
        nicknames.push_back(player.nickname);
    }
    return nicknames;
}

} // namespace twentyfour::testing
