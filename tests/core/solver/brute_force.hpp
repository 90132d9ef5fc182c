#pragma once

// The slow and obvious way to do what the solver does. It shares no code with it.

#include "rules/variant.hpp"

#include <set>

namespace twentyfour::brute_force {

/// The result of a step, unless it divides by zero or the goal forbids it.
std::optional<Rational> allowed_step(Rational left, Operator op, Rational right, const Goal& goal);

/// What remains of an expression under the rule for distinct solutions, as text.
std::string remainder_of(const Expression& expression);

/// The remainders of every solution that has no negative step. With − and no +, they may have.
std::set<std::string> remainders(const std::vector<int>& numbers, const Goal& goal);

/// Whether any expression at all that the goal allows, negative steps included, makes its target.
bool can_make(const std::vector<Rational>& values, const Goal& goal);

} // namespace twentyfour::brute_force
