#pragma once

#include "solver/difficulty.hpp"

// Which of a hand's ways is shown. A grown-up sees (9 − 6) × 1 × 8 first, but a beginner is better off with a sum.

namespace twentyfour {

/// The first of these by which `position` can reach `goal`: only +; only + and −; no ÷; no fraction; anything.
Goal plainest_goal(std::span<const Rational> position, const Goal& goal);
/// The easiest way within that. Empty if there is none.
std::optional<Expression> plainest_way(std::span<const int> values, const Goal& goal);

/// `appraisal` with that way, and for 24 with that way's technique, whatever the cards and signs.
Appraisal plainly(Appraisal appraisal, const Puzzle& puzzle);

/// Whether a hand is shown its plainest way: one of level 1, unless another technique is being `practised`, and any
/// that is there to be added up.
bool is_taught_plainly(const Appraisal& appraisal, std::optional<Technique> practised);

/// `appraisal` with the way that is to be shown, and that way's technique.
Appraisal as_taught(Appraisal appraisal, const Puzzle& puzzle, std::optional<Technique> practised = {});

} // namespace twentyfour
