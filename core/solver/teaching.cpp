#include "solver/teaching.hpp"

#include "solver/hint.hpp"

namespace twentyfour {

Goal plainest_goal(std::span<const Rational> position, const Goal& goal) {
    using enum Operator;
    const std::array<Goal, 4> ladder{{{goal.target, {Add}, goal.whole_steps},
                                      {goal.target, {Add, Subtract}, goal.whole_steps},
                                      {goal.target, {Add, Subtract, Multiply}, goal.whole_steps},
                                      {goal.target, goal.signs, true}}};
    for (const Goal& plain : ladder) {
        if (std::ranges::all_of(plain.signs.list(), [&](Operator op) { return goal.signs.has(op); }) &&
            hints_for(position, plain)) {
            return plain;
        }
    }
    return goal;
}

std::optional<Expression> plainest_way(std::span<const int> values, const Goal& goal) {
    return easiest_way(values, plainest_goal(std::vector<Rational>(values.begin(), values.end()), goal));
}

Appraisal plainly(Appraisal appraisal, const Puzzle& puzzle) {
    appraisal.easiest = plainest_way(puzzle.values(), puzzle.goal()).value();
    appraisal.technique =
        puzzle.goal().target == standard_target ? std::optional(technique_of(appraisal.easiest)) : std::nullopt;
    return appraisal;
}

bool is_taught_plainly(const Appraisal& appraisal, std::optional<Technique> practised) {
    return appraisal.technique == Technique::AllAdded || (stars(appraisal.difficulty) == 1 && !practised);
}

Appraisal as_taught(Appraisal appraisal, const Puzzle& puzzle, std::optional<Technique> practised) {
    if (is_taught_plainly(appraisal, practised)) {
        appraisal.easiest = plainest_way(puzzle.values(), puzzle.goal()).value();
        appraisal.technique = appraisal.technique ? std::optional(technique_of(appraisal.easiest)) : std::nullopt;
    }
    return appraisal;
}

} // namespace twentyfour
