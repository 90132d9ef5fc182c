#pragma once

#include "core/solver/brute_force.hpp"
#include "judge/judge.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <random>

// Holds the solver to the judge and the brute force, on numbers that are drawn by chance.

namespace twentyfour::testing {

using Numbers = std::vector<int>;

inline int draw(std::mt19937& random, int highest) {
    return 1 + static_cast<int>(random() % highest);
}

inline Numbers draw_numbers(std::mt19937& random, std::size_t size, int highest) {
    Numbers numbers(size);
    std::ranges::generate(numbers, [&] { return draw(random, highest); });
    return numbers;
}

inline Verdict verdict_on(const std::string& answer, const Numbers& numbers, const Goal& goal) {
    std::vector<Operand> operands;
    for (const int number : numbers) {
        operands.push_back({number});
    }
    return judge(operands, answer, goal);
}

inline bool passes_judge(const Expression& solution, const Numbers& numbers, const Goal& goal = {}) {
    return verdict_on(to_text(solution), numbers, goal).kind == Verdict::Kind::Right;
}

inline void check_against_brute_force(Solver& solver, const Numbers& numbers, const Goal& goal) {
    CAPTURE(numbers, goal.target, to_text(goal.signs), goal.whole_steps);
    std::multiset<std::string> found;
    for (const Expression& solution : solver.distinct_solutions(numbers, goal)) {
        CAPTURE(to_text(solution));
        REQUIRE(passes_judge(solution, numbers, goal));
        found.insert(brute_force::remainder_of(solution));
    }
    const auto expected = brute_force::remainders(numbers, goal);
    REQUIRE(found == std::multiset<std::string>(expected.begin(), expected.end()));
    REQUIRE(solver.is_solvable(numbers, goal) == !expected.empty());
    const auto first = solver.first_solution(numbers, goal);
    REQUIRE((first ? passes_judge(*first, numbers, goal) : expected.empty()));
}

} // namespace twentyfour::testing
