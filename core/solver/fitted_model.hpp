#pragma once

// Written by tools/fit_difficulty.py. Fitted to the solving times of the players of 4nums.com: see docs/solver.md.

#include "solver/traits.hpp"

namespace twentyfour::fitted_model {

/// What one count of each trait adds to the cost of a route, in thousandths.
inline constexpr TraitCounts costs{
    71,    // additions
    90,    // subtractions
    -238,  // multiplications
    455,   // divisions
    -370,  // idle steps
    -2244, // made ones
    -307,  // doublings
    1688,  // fractions
    274,   // binary digits
    -674,  // factors of 24
    476,   // two pairs
    -406,  // starts with largest
    -127,  // starts with subtraction
    859,   // ends with product
    952,   // different values
    -1186, // aces
};

inline constexpr double offset = -1.952;
inline constexpr double slope = 0.945;

} // namespace twentyfour::fitted_model
