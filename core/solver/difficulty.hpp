#pragma once

#include "rules/variant.hpp"
#include "solver/technique.hpp"

namespace twentyfour {

/// The solution of two to five values that people find most easily. Empty if there is none.
std::optional<Expression> easiest_way(std::span<const int> values, const Goal& goal);

struct Appraisal {
    /// From 0 to 1 in steps of 0.001: about the share of the variant's solvable hands that people solve sooner.
    double difficulty = 0;
    Expression easiest;
    std::optional<Technique> technique; ///< Only four cards that make 24 with all the signs have one.
};

/// Whether `count` values and `goal` are the puzzle that the model was fitted to.
constexpr bool is_standard(std::size_t count, const Goal& goal) {
    return Variant{.cards = count, .goal = goal}.is_standard();
}

/// Rates the standard puzzle: four values from 1 to 99, in any order. Empty if they cannot make 24.
/// Throws std::invalid_argument for any other values.
std::optional<Appraisal> appraise(std::span<const int> values);
/// The appraisal's difficulty alone, in about half the time.
std::optional<double> difficulty_of(std::span<const int> values);

/// Rates the hands of one variant. Only the standard puzzle has been timed on people. Any other borrows its measure of
/// hardness, and ranks a hand by that in a fixed sample of its own hands.
class Grader {
public:
    /// For five cards, this takes many frames' time.
    explicit Grader(const Variant& variant);

    /// `goal` is the variant's, with the hand's own target. Empty if there is no solution.
    [[nodiscard]] std::optional<Appraisal> appraise(std::span<const int> values, const Goal& goal) const;

private:
    std::vector<int> sample_; ///< Hardnesses in rising order. Empty for the standard puzzle.
};

inline constexpr int max_stars = 5;

/// From 1 to 5, each for a fifth of the scale.
int stars(double difficulty);

} // namespace twentyfour
