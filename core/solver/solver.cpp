#include "solver/solver.hpp"

#include "solver/catalogue.hpp"

#include <stdexcept>

namespace twentyfour {
namespace {

// Past either of these the solver starts afresh. Both leave room for all the four-card hands.
constexpr std::size_t max_pools = 4'096;
constexpr std::size_t max_entries = 32'768;

std::optional<Expression> any_solution(const Aim& aim, const Goal& goal) {
    if (aim.pool->size == 1) {
        return Expression(static_cast<int>(aim.value.top / aim.value.bottom));
    }
    std::optional<Expression> solution;
    find_last_step(aim, goal, [&](const Aim& left, Operator op, const Aim& right) {
        if (const auto first = any_solution(left, goal)) {
            if (const auto second = any_solution(right, goal)) {
                solution.emplace(*first, op, *second);
            }
        }
        return solution.has_value();
    });
    return solution;
}

Forms::Side side_of(Forms& forms, const Expression& part) {
    if (part.is_number()) {
        return {static_cast<Form>(part.number()), {part.number()}};
    }
    const Forms::Side left = side_of(forms, part.left());
    const Rational value = evaluate(part).value();
    return {forms.join(left, part.op(), side_of(forms, part.right())), {value.numerator(), value.denominator()}};
}

} // namespace

bool is_same_way(const Expression& one, const Expression& other) {
    Forms forms;
    return side_of(forms, one).form == side_of(forms, other).form;
}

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
    explicit Memory(const Goal& goal) : pools(goal), catalogue(goal) {}

    Pools pools;
    Catalogue catalogue;
};

Solver::Solver() = default;
Solver::~Solver() = default;

Solver::Memory& Solver::prepare(std::span<const int> numbers, const Goal& goal) {
    if (refusal_of(numbers, goal.target)) {
        throw std::invalid_argument("the puzzle is beyond the solver's limits");
    }
    const auto has_same_steps = [&](const Goal& other) {
        return other.signs == goal.signs && other.whole_steps == goal.whole_steps;
    };
    if (!memory_ || !has_same_steps(memory_->pools.goal()) || memory_->pools.size() > max_pools ||
        memory_->catalogue.size() > max_entries) {
        memory_ = std::make_unique<Memory>(goal);
    }
    return *memory_;
}

bool Solver::is_solvable(std::span<const int> numbers, const Goal& goal) {
    return any_solution({&prepare(numbers, goal).pools.of(numbers), {goal.target}}, goal).has_value();
}

std::optional<Expression> Solver::first_solution(std::span<const int> numbers, const Goal& goal) {
    if (numbers.size() > standard_cards) {
        return any_solution({&prepare(numbers, goal).pools.of(numbers), {goal.target}}, goal);
    }
    const auto solutions = distinct_solutions(numbers, goal);
    return solutions.empty() ? std::nullopt : std::optional(solutions.front());
}

std::vector<Expression> Solver::distinct_solutions(std::span<const int> numbers, const Goal& goal) {
    Memory& memory = prepare(numbers, goal);
    return memory.catalogue.solutions({&memory.pools.of(numbers), {goal.target}});
}

bool is_solvable(std::span<const int> numbers, const Goal& goal) {
    return Solver().is_solvable(numbers, goal);
}

std::optional<Expression> first_solution(std::span<const int> numbers, const Goal& goal) {
    return Solver().first_solution(numbers, goal);
}

std::vector<Expression> distinct_solutions(std::span<const int> numbers, const Goal& goal) {
    return Solver().distinct_solutions(numbers, goal);
}

} // namespace twentyfour
