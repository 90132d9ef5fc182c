#pragma once

#include "solver/difficulty.hpp"

// Which of a hand's ways is shown. A grown-up sees (9 − 6) × 1 × 8 first, but a beginner is better off with a sum.

namespace twentyfour {

/// `goal` with only +, or else only + and −, if `position` can reach it so. Otherwise as it is.
Goal plainest_goal(std::span<const Rational> position, const Goal& goal);

/// Whether a hand is shown its plainest way: one of level 1, unless another technique is being `practised`, and any
/// that is there to be added up.
bool is_taught_plainly(const Appraisal& appraisal, std::optional<Technique> practised);

/// `appraisal` with the way that is to be shown, and that way's technique.
Appraisal as_taught(Appraisal appraisal, const Puzzle& puzzle, std::optional<Technique> practised = {});

} // namespace twentyfour
