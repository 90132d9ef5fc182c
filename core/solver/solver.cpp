#include "solver/solver.hpp"

#include "solver/catalogue.hpp"

#include <stdexcept>

namespace twentyfour {
namespace {

// Past either of these the solver starts afresh. Both leave room for all the four-card hands.
constexpr std::size_t max_pools = 4'096;
constexpr std::size_t max_entries = 32'768;

std::optional<Expression> any_solution(const Goal& goal) {
    if (goal.pool->size == 1) {
        return Expression(static_cast<int>(goal.value.top / goal.value.bottom));
    }
    std::optional<Expression> solution;
    find_last_step(goal, [&](const Goal& left, Operator op, const Goal& right) {
        if (const auto first = any_solution(left)) {
            if (const auto second = any_solution(right)) {
                solution.emplace(*first, op, *second);
            }
        }
        return solution.has_value();
    });
    return solution;
}

} // namespace

std::optional<Refusal> refusal_of(std::span<const int> numbers, int target) {
    if (numbers.size() < min_operands || numbers.size() > max_operands) {
        return Refusal::WrongCount;
    }
    if (std::ranges::any_of(numbers, [](int number) { return number < 1 || number > max_operand_value; })) {
        return Refusal::NumberOutOfRange;
    }
    if (target < 1 || target > max_target) {
        return Refusal::TargetOutOfRange;
    }
    return std::nullopt;
}

struct Solver::Memory {
    Pools pools;
    Catalogue catalogue;
};

Solver::Solver() = default;
Solver::~Solver() = default;

Solver::Memory& Solver::prepare(std::span<const int> numbers, int target) {
    if (refusal_of(numbers, target)) {
        throw std::invalid_argument("the puzzle is beyond the solver's limits");
    }
    if (!memory_ || memory_->pools.size() > max_pools || memory_->catalogue.size() > max_entries) {
        memory_ = std::make_unique<Memory>();
    }
    return *memory_;
}

bool Solver::is_solvable(std::span<const int> numbers, int target) {
    return any_solution({&prepare(numbers, target).pools.of(numbers), {target}}).has_value();
}

std::optional<Expression> Solver::first_solution(std::span<const int> numbers, int target) {
    if (numbers.size() > hand_size) {
        return any_solution({&prepare(numbers, target).pools.of(numbers), {target}});
    }
    const auto solutions = distinct_solutions(numbers, target);
    return solutions.empty() ? std::nullopt : std::optional(solutions.front());
}

std::vector<Expression> Solver::distinct_solutions(std::span<const int> numbers, int target) {
    Memory& memory = prepare(numbers, target);
    return memory.catalogue.solutions({&memory.pools.of(numbers), {target}});
}

bool is_solvable(std::span<const int> numbers, int target) {
    return Solver().is_solvable(numbers, target);
}

std::optional<Expression> first_solution(std::span<const int> numbers, int target) {
    return Solver().first_solution(numbers, target);
}

std::vector<Expression> distinct_solutions(std::span<const int> numbers, int target) {
    return Solver().distinct_solutions(numbers, target);
}

} // namespace twentyfour
