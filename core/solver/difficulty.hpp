#pragma once

#include "solver/technique.hpp"

#include <span>

namespace twentyfour {

struct Appraisal {
    /// From 0 to 1 in steps of 0.001: about the share of the standard deck's solvable hands that people solve sooner.
    double difficulty = 0;
    Expression easiest; ///< The solution that people find most easily.
    Technique technique = Technique::AllAdded;
};

/// Rates four values from 1 to 99, in any order, as a way to 24. Empty if they cannot make it, or are no such hand.
std::optional<Appraisal> appraise(std::span<const int> values);

/// The appraisal's difficulty alone, in about half the time.
std::optional<double> difficulty_of(std::span<const int> values);

inline constexpr int max_stars = 5;

/// From 1 to 5, each for a fifth of the scale.
int stars(double difficulty);

} // namespace twentyfour
