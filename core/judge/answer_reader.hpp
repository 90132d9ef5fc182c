#pragma once

#include "judge/card_matching.hpp"
#include "judge/verdict.hpp"
#include "rules/expression.hpp"

#include <variant>

namespace twentyfour {

inline constexpr std::size_t max_answer_length = 256;
inline constexpr int max_bracket_depth = 32;

/// One instruction of an answer in postfix order.
struct Term {
    enum class Kind : std::uint8_t { Card, Negate, Operate };

    Kind kind = Kind::Card;
    Span span; ///< A card's own place, or an operator's right-hand side.
    Span sign; ///< Of an operator or a leading minus. It is empty for a × that is left out.
    Mention card;
    Operator op = Operator::Add;
};

struct SyntaxFault {
    Malformation reason = Malformation::Empty;
    Span span;
};

/// Reads an answer, whose characters are in plain form, and reports the first fault from the left.
/// It knows nothing of the hand; it holds the answer to the signs of `goal`, and only its target may follow "=".
std::variant<std::vector<Term>, SyntaxFault> read_answer(std::u32string_view answer, const Goal& goal);

} // namespace twentyfour
