#pragma once

#include "rules/card_list.hpp"

#include <memory>

namespace twentyfour {

inline constexpr int max_target = 9'999;

/// Why the solver will not take a puzzle.
enum class Refusal : std::uint8_t {
    WrongCount,       ///< Not 2 to 6 numbers.
    NumberOutOfRange, ///< Not from 1 to 99.
    TargetOutOfRange  ///< Not from 1 to 9,999.
};

/// Ask this first about a puzzle that a user gave: the searches throw std::invalid_argument on one that it refuses.
std::optional<Refusal> refusal_of(std::span<const int> numbers, int target = standard_target);

/// Solves puzzles exactly, one after another, and reuses what it learns about their parts in a few megabytes.
/// Answers depend neither on earlier puzzles nor on the order of the numbers. Each thread needs a solver of its own.
class Solver {
public:
    Solver();
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    bool is_solvable(std::span<const int> numbers, const Goal& goal = {});
    /// The simplest solution for up to four numbers; for more, the first that the search meets.
    std::optional<Expression> first_solution(std::span<const int> numbers, const Goal& goal = {});
    /// One solution for each idea (see Forms), simplest first. None has a negative step, unless the goal needs them.
    std::vector<Expression> distinct_solutions(std::span<const int> numbers, const Goal& goal = {});

private:
    struct Memory;

    Memory& prepare(std::span<const int> numbers, const Goal& goal);

    std::unique_ptr<Memory> memory_;
};

/// Whether two expressions with no negative step are one idea, which `distinct_solutions` would list once.
bool is_same_way(const Expression& one, const Expression& other);

// The solver's searches, for a single puzzle.

bool is_solvable(std::span<const int> numbers, const Goal& goal = {});
std::optional<Expression> first_solution(std::span<const int> numbers, const Goal& goal = {});
std::vector<Expression> distinct_solutions(std::span<const int> numbers, const Goal& goal = {});

} // namespace twentyfour
