#include "journey/stop_dealer.hpp"

#include "play/dealer.hpp"
#include "solver/solver.hpp"
#include "solver/teaching.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>
#include <stdexcept>

namespace twentyfour {
namespace {

struct Problem {
    HandValues values;
    int target = 0;
};

Variant variant_for(const Stop& stop, int target) {
    Variant variant = stop.variant;
    variant.goal.target = target;
    return variant;
}

bool has_its_cards(const Stop& stop, const HandValues& values) {
    return stop.card_values.has(values.front()) && stop.card_values.has(values.back()) &&
           (!stop.has_court_card || values.back() > static_cast<int>(Rank::Ten));
}

/// `values` are in rising order.
bool suits(const Stop& stop, const HandValues& values, int target) {
    const Goal goal = variant_for(stop, target).goal;
    if (!has_its_cards(stop, values) || !stop.targets.has(target)) {
        return false;
    }
    const std::optional<Expression> way = easiest_way(values, goal) ? plainest_way(values, goal) : std::nullopt;
    return way && stop.idea.fits(*way) && (!stop.levels || stop.levels->has(stars(difficulty_of(values).value())));
}

/// By any means at all, so that what the player learns here stays true.
bool is_hopeless(const Stop& /*stop*/, const HandValues& values, int target) {
    return !is_solvable(values, {target});
}

/// Up to `count` different ones that `fit`, and while there is a choice, of different cards.
std::vector<Problem> find_problems(const Stop& stop, std::size_t count, decltype(suits) fit, Random& random) {
    std::vector<ValueSetOdds> sets = value_sets_of(stop.variant.deck, stop.variant.cards);
    std::erase_if(sets, [&](const ValueSetOdds& set) { return !has_its_cards(stop, set.values); });
    std::vector<std::pair<const HandValues*, int>> pairs;
    for (const ValueSetOdds& set : sets) {
        for (int target = stop.targets.lowest; target <= stop.targets.highest; ++target) {
            pairs.emplace_back(&set.values, target);
        }
    }
    random.shuffle(pairs);

    std::vector<Problem> found;
    std::vector<Problem> repeats;
    std::set<const HandValues*> seen;
    for (auto pair = pairs.begin(); pair != pairs.end() && found.size() < count; ++pair) {
        if (const auto [values, target] = *pair; fit(stop, *values, target)) {
            (seen.insert(values).second ? found : repeats).push_back({*values, target});
        }
    }
    found.insert(found.end(), repeats.begin(), repeats.end());
    if (found.empty()) {
        throw std::runtime_error(fmt::format("No hand suits the stop \"{}\".", stop.name.begin()->second));
    }
    found.resize(std::min(found.size(), count));
    return found;
}

Expression way_to(const Stop& stop, const Problem& problem) {
    return plainest_way(problem.values, variant_for(stop, problem.target).goal).value();
}

/// Up to `count` that suit the stop, as unlike in their signs and targets as a handful allows. Left to chance, "plus or
/// minus?" could be five minuses.
std::vector<Problem> varied_problems(const Stop& stop, std::size_t count, Random& random) {
    std::vector<std::pair<Problem, std::multiset<Operator>>> offers;
    for (const Problem& problem : find_problems(stop, 3 * count, suits, random)) {
        offers.emplace_back(problem, std::multiset<Operator>());
        for (const Step& step : steps(way_to(stop, problem))) {
            offers.back().second.insert(step.op);
        }
    }
    std::vector<Problem> chosen;
    for (auto next = offers.begin(); next != offers.end() && chosen.size() < count; ++next) {
        const auto likeness = [&](const auto& offer) {
            return std::accumulate(offers.begin(), next, 0, [&](int sum, const auto& taken) {
                return sum + (taken.second == offer.second ? 1 : 0) +
                       (taken.first.target == offer.first.target ? 1 : 0) +
                       (taken.first.values == offer.first.values ? 4 : 0);
            });
        };
        std::iter_swap(next, std::ranges::min_element(next, offers.end(), {}, likeness));
        chosen.push_back(next->first);
    }
    return chosen;
}

/// Where people have not been timed, small numbers and plain sums are taken to be easier.
int effort_of(const Stop& stop, const Problem& problem) {
    if (stop.variant.is_standard()) {
        return static_cast<int>(1000 * difficulty_of(problem.values).value());
    }
    int effort = std::reduce(problem.values.begin(), problem.values.end());
    for (const Step& step : steps(way_to(stop, problem))) {
        effort += static_cast<int>(step.result.numerator()) + (step.op == Operator::Add ? 0 : 4);
    }
    return effort;
}

/// Goes round `problems` until there are `count`.
std::vector<Puzzle> puzzles_of(const Stop& stop, std::span<const Problem> problems, std::size_t count, Random& random) {
    std::vector<Puzzle> puzzles;
    while (puzzles.size() < count) {
        const Problem& problem = problems[puzzles.size() % problems.size()];
        puzzles.push_back(puzzle_with(problem.values, variant_for(stop, problem.target), random));
    }
    return puzzles;
}

} // namespace

std::vector<Puzzle> deal_stop(const Stop& stop, std::size_t count, std::uint64_t seed) {
    Random random(seed);
    return puzzles_of(stop, find_problems(stop, count, suits, random), count, random);
}

GameSetup stop_setup(const Stop& stop, StopId id, std::uint64_t seed) {
    constexpr std::size_t easier_hands = 3;
    const auto solvable_hands = static_cast<std::size_t>(stop.hands - stop.unsolvable_hands);
    Random random(seed);
    std::vector<Problem> problems = varied_problems(stop, solvable_hands + easier_hands, random);
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) { return effort_of(stop, problem); });

    // A stop with only a few hands has none to spare.
    const std::size_t spare = problems.size() - std::min(problems.size(), solvable_hands);
    GameSetup setup{.mode = Mode::Journey,
                    .variant = stop.variant,
                    .seconds = stop.seconds,
                    .hands = stop.hands,
                    .solvable_only = stop.unsolvable_hands == 0,
                    .seed = seed,
                    .deal = puzzles_of(stop, std::span(problems).subspan(spare), solvable_hands, random),
                    .stop = id,
                    .easier = puzzles_of(stop, problems, std::max<std::size_t>(spare, 1), random),
                    .rival = stop.rival};
    if (const auto count = static_cast<std::size_t>(stop.unsolvable_hands); count > 0) {
        for (const Puzzle& puzzle : puzzles_of(stop, find_problems(stop, count, is_hopeless, random), count, random)) {
            setup.deal.insert(setup.deal.begin() + 1 + static_cast<int>(random.below(setup.deal.size())), puzzle);
        }
    }
    return setup;
}

} // namespace twentyfour
