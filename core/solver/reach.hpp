#pragma once

#include "base/random.hpp"
#include "solver/solver.hpp"

// Which targets the hands of a variant can reach.

namespace twentyfour {

/// `goal`, if `values` can reach it. For `any_target`, it is given one by chance that they can reach.
std::optional<Goal> reachable_goal(Solver& solver, std::span<const int> values, Goal goal, Random& random);

/// Why a variant cannot be played: none of its hands has a solution.
struct Unplayable {
    Variant variant;
    std::optional<int> nearest_target; ///< That some hand does reach, with the rest of the variant as it is.
};

/// Empty if the variant can be played. For one that cannot, this may take many frames' time.
std::optional<Unplayable> why_unplayable(const Variant& variant);

} // namespace twentyfour
