#pragma once

#include "play/game.hpp"
#include "rules/card_list.hpp"

namespace twentyfour::testing {

/// The cards that text such as "3 3 8 K" names.
inline Hand hand_of(std::string_view text, Deck deck = Deck::Standard) {
    const std::size_t count = std::get<std::vector<Operand>>(parse_operands(text, deck)).size();
    return std::get<Hand>(parse_hand(text, {deck, count}));
}

/// The same, in the variant that has that many cards.
inline Puzzle puzzle_of(std::string_view text, const Goal& goal = {}, Deck deck = Deck::Standard) {
    const Hand cards = hand_of(text, deck);
    return {cards, {deck, cards.size(), goal}};
}

/// The signs that text such as "+-" names.
inline Signs signs_of(std::string_view text) {
    return Signs::parse(text).value();
}

/// A right answer to the cards on the table.
inline std::string right_answer(const Game& game) {
    return game.appraisal() ? to_text(game.appraisal()->easiest) : "?";
}

/// An answer that uses the cards on the table and makes less than 1. The variant must allow such steps.
inline std::string wrong_answer(const Game& game) {
    const auto values = sorted_values_of(game.cards(), game.puzzle().variant.deck);
    std::string answer = std::to_string(values.front());
    for (const int value : std::span(values).subspan(1)) {
        answer += '-' + std::to_string(value);
    }
    return answer;
}

/// Shows the cards, gives one command and goes on, all in no time.
inline void play_hand(Game& game, const Command& command) {
    game.apply(command::ShowCards{}, {});
    game.apply(command, {});
    game.apply(command::Next{}, {});
}

} // namespace twentyfour::testing
