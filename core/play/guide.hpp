#pragma once

#include "play/formula.hpp"
#include "play/merge_board.hpp"

namespace twentyfour {

/// One touch in putting an answer together.
struct Tap {
    enum class Kind : std::uint8_t { Card, Sign, Open, Close, Equals, Undo, Claim };

    Kind kind = Kind::Card;
    std::size_t card = 0;
    Operator op = Operator::Add;

    friend bool operator==(const Tap&, const Tap&) = default;
};

/// What comes next in writing `way`. Empty once the player has gone a way of their own.
std::optional<Tap> next_tap(const Formula& formula, const Puzzle& puzzle, const Expression& way);

/// The same in merging, where it follows the player onto any way that works, and takes back what cannot.
Tap next_tap(const MergeBoard& board, const Puzzle& puzzle, const Expression& way);

} // namespace twentyfour
