#pragma once

// The slow and obvious way to do what the solver does. It shares no code with it.

#include "rules/expression.hpp"

#include <set>

namespace twentyfour::brute_force {

/// What remains of an expression under the rule for distinct solutions, as text.
std::string remainder_of(const Expression& expression);

/// The remainders of every solution that has no negative step.
std::set<std::string> remainders(const std::vector<int>& numbers, int target);

/// Whether any expression at all, negative steps included, makes the target.
bool can_make(const std::vector<Rational>& values, int target);

} // namespace twentyfour::brute_force
