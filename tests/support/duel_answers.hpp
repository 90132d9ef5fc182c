#pragma once

#include "duel/move.hpp"
#include "duel/view.hpp"
#include "solver/difficulty.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace twentyfour::testing {

inline duel::Answer right_answer(const duel::View& view, Deck deck = Deck::Standard) {
    return {view.hand, to_text(appraise(values_of(view.cards.value(), deck)).value().easiest)};
}

/// It uses the four cards, and makes less than 0.
inline duel::Answer wrong_answer(const duel::View& view) {
    return {view.hand, fmt::format("{}", fmt::join(sorted_values_of(view.cards.value(), Deck::Standard), "-"))};
}

} // namespace twentyfour::testing
