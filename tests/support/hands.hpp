#pragma once

#include "play/game.hpp"
#include "rules/card_list.hpp"

namespace twentyfour::testing {

/// The cards that text such as "3 3 8 K" names.
inline Hand hand_of(std::string_view text, Deck deck = Deck::Standard) {
    return std::get<Hand>(parse_hand(text, deck));
}

/// A right answer to the cards on the table.
inline std::string right_answer(const Game& game) {
    return game.appraisal() ? to_text(game.appraisal()->easiest) : "?";
}

/// An answer that uses the cards on the table and does not make 24.
inline std::string wrong_answer(const Game& game) {
    const auto values = sorted_values_of(game.cards(), game.setup().deck);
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
