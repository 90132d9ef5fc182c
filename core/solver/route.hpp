#pragma once

#include "rules/card.hpp"
#include "solver/ratio.hpp"

#include <span>

namespace twentyfour {

/// A value on the table, and where it came from.
struct Pile {
    Ratio value;
    /// Under `hand_size`, a place in the starting position. Otherwise `hand_size` plus the move that made it.
    std::size_t source = 0;

    [[nodiscard]] bool is_given() const { return source < hand_size; }
};

struct Move {
    Pile left;
    Operator op = Operator::Add;
    Pile right;
    Ratio result;
};

/// A way to 24 as a person finds it: two values become one, until one is left.
struct Route {
    std::array<Move, hand_size - 1> slots;
    std::size_t length = 0;

    [[nodiscard]] std::span<const Move> moves() const { return std::span(slots).first(length); }
};

/// Every route to 24 from two to four values, in an order that does not depend on theirs. Routes that only swap equal
/// values or the sides of + and × count once. A step is negative only if one of the values is.
/// The values must be ones that four numbers up to 99 can lead to.
std::vector<Route> routes_from(std::span<const Ratio> position);

} // namespace twentyfour
