#include "solver/teaching.hpp"

#include "solver/hint.hpp"

namespace twentyfour {

Goal plainest_goal(std::span<const Rational> position, const Goal& goal) {
    for (const Signs signs : {Signs{Operator::Add}, Signs{Operator::Add, Operator::Subtract}}) {
        const Goal plain{goal.target, signs, goal.whole_steps};
        if (std::ranges::all_of(signs.list(), [&](Operator op) { return goal.signs.has(op); }) &&
            hints_for(position, plain)) {
            return plain;
        }
    }
    return goal;
}

bool is_taught_plainly(const Appraisal& appraisal, std::optional<Technique> practised) {
    return appraisal.technique == Technique::AllAdded || (stars(appraisal.difficulty) == 1 && !practised);
}

Appraisal as_taught(Appraisal appraisal, const Puzzle& puzzle, std::optional<Technique> practised) {
    if (is_taught_plainly(appraisal, practised)) {
        const HandValues values = puzzle.values();
        const Goal goal = plainest_goal(std::vector<Rational>(values.begin(), values.end()), puzzle.goal());
        appraisal.easiest = easiest_way(values, goal).value();
        appraisal.technique = appraisal.technique ? std::optional(technique_of(appraisal.easiest)) : std::nullopt;
    }
    return appraisal;
}

} // namespace twentyfour
