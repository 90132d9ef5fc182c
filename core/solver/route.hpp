#pragma once

#include "solver/ratio.hpp"

#include <span>

namespace twentyfour {

/// A value on the table, and where it came from.
struct Pile {
    Ratio value;
    /// Under `most_cards`, a place in the starting position. Otherwise `most_cards` plus the move that made it.
    std::size_t source = 0;

    [[nodiscard]] bool is_given() const { return source < most_cards; }
};

struct Move {
    Pile left;
    Operator op = Operator::Add;
    Pile right;
    Ratio result;
};

/// A way to the target as a person finds it: two values become one, until one is left.
struct Route {
    std::array<Move, most_cards - 1> slots;
    std::size_t length = 0;

    [[nodiscard]] std::span<const Move> moves() const { return std::span(slots).first(length); }
};

/// Every route to the goal from two to five values, in an order that does not depend on theirs. Routes that only swap
/// equal values or the sides of + and × count once. A step is negative only if one of the values is, or the goal needs
/// it. The values must be ones that four numbers up to 99, or five cards, can lead to.
std::vector<Route> routes_from(std::span<const Ratio> position, const Goal& goal);

} // namespace twentyfour
