#pragma once

#include "rules/variant.hpp"

#include <span>

namespace twentyfour {

/// A step to take, and the places in the position of the values that go into each of its sides.
struct Pointed {
    Step step;
    std::vector<std::size_t> left;
    std::vector<std::size_t> right;
};

/// The two hints, both from the way that people find most easily. A product has its smaller factor on the left.
struct Hints {
    Pointed last;  ///< Given first: "aim for 3 × 8".
    Pointed first; ///< Given second: "start with 5 − 2". With two values left, it is the last step too.
};

/// Hints from two to five values, which may be zero, negative or fractions: any position that merging four numbers up
/// to 99, or five cards, leads to. Empty at a dead end. Throws std::invalid_argument on values too large to be such a
/// position.
std::optional<Hints> hints_for(std::span<const Rational> position, const Goal& goal = {});
/// The same for a hand's values. Empty if it has no solution.
std::optional<Hints> hints_for(std::span<const int> values, const Goal& goal = {});

/// The steps of `way` in working order, each with the places in `values` of the cards that go into it.
std::vector<Pointed> pointed_steps(const Expression& way, HandValues values);

} // namespace twentyfour
