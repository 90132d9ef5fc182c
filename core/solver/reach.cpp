#include "solver/reach.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace twentyfour {
namespace {

std::vector<int> every_target() {
    std::vector<int> targets(highest_target);
    std::iota(targets.begin(), targets.end(), 1);
    return targets;
}

} // namespace

std::optional<Goal> reachable_goal(Solver& solver, std::span<const int> values, Goal goal, Random& random) {
    std::vector<int> targets{goal.target};
    if (goal.target == any_target) {
        targets = every_target();
        random.shuffle(targets);
        // Smaller ones are no puzzle, and most larger ones are harder than 24 ever is.
        std::ranges::stable_partition(targets, [](int target) { return target >= 6 && target <= 60; });
    }
    for (const int target : targets) {
        goal.target = target;
        if (solver.is_solvable(values, goal)) {
            return goal;
        }
    }
    return std::nullopt;
}

std::optional<Unplayable> why_unplayable(const Variant& variant) {
    const std::vector<ValueSetOdds> sets = value_sets_of(variant.deck, variant.cards);
    Solver solver;
    Random random(0);
    if (std::ranges::any_of(sets, [&](const ValueSetOdds& set) {
            return reachable_goal(solver, set.values, variant.goal, random).has_value();
        })) {
        return std::nullopt;
    }
    std::vector<int> nearer = every_target();
    std::ranges::stable_sort(nearer, {}, [&](int target) { return std::abs(target - variant.goal.target); });
    Unplayable unplayable{variant};
    for (const ValueSetOdds& set : sets) {
        const auto reached = std::ranges::find_if(nearer, [&](int target) {
            return solver.is_solvable(set.values, {target, variant.goal.signs, variant.goal.whole_steps});
        });
        if (reached != nearer.end()) {
            unplayable.nearest_target = *reached;
            nearer.erase(reached, nearer.end());
        }
    }
    return unplayable;
}

} // namespace twentyfour
