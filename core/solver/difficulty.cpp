#include "solver/difficulty.hpp"

#include "solver/fitted_model.hpp"
#include "solver/reach.hpp"
#include "solver/traits.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace twentyfour {
namespace {

constexpr double thousand = 1000;

Expression expression_of(const Route& route, const Move& move) {
    const auto side = [&](const Pile& pile) {
        return pile.is_given() ? Expression(static_cast<int>(pile.value.top))
                               : expression_of(route, route.slots[pile.source - most_cards]);
    };
    // With the earlier work on the left, the expression reads in the order of the route.
    const bool commutes = move.op == Operator::Add || move.op == Operator::Multiply;
    const bool right_came_first =
        !move.right.is_given() && (move.left.is_given() || move.right.source < move.left.source);
    return commutes && right_came_first ? Expression(side(move.right), move.op, side(move.left))
                                        : Expression(side(move.left), move.op, side(move.right));
}

/// Some values and their routes to a goal.
struct Survey {
    Survey(std::span<const int> values, const Goal& goal) : position(values.size()) {
        std::ranges::transform(values, position.begin(), [](int value) { return Ratio{value}; });
        routes = routes_from(position, goal);
    }

    /// Each route is a chance to solve the hand, and the chances add up.
    [[nodiscard]] double hardness() const {
        double chances = 0;
        for (const Route& route : routes) {
            chances += std::exp(-cost_of(route, position) / thousand);
        }
        return -std::log(chances);
    }

    // Rounding hides the last digits, in which maths libraries differ, so a seed deals alike on every platform.

    [[nodiscard]] double fitted_difficulty() const {
        const double score = fitted_model::offset + fitted_model::slope * hardness();
        return std::round(thousand / (1 + std::exp(-score))) / thousand;
    }

    /// In thousandths. Many hands of a small variant have alike routes, and of those the larger numbers are harder.
    /// With only + and −, size comes first: the model's shortcuts, such as making a 1, help only in multiplying.
    [[nodiscard]] int rank_hardness(Signs signs) const {
        const int per_pip = signs.has(Operator::Multiply) || signs.has(Operator::Divide) ? 20 : 2000;
        const Ratio pips = std::accumulate(position.begin(), position.end(), Ratio{});
        return static_cast<int>(std::lround(thousand * hardness()) + per_pip * pips.top);
    }

    [[nodiscard]] Expression easiest() const {
        const Route& route = easiest_of(routes, position);
        return expression_of(route, route.moves().back());
    }

    std::vector<Ratio> position;
    std::vector<Route> routes;
};

Survey standard_survey(std::span<const int> values) {
    if (values.size() != standard_cards || refusal_of(values)) {
        throw std::invalid_argument("only the standard puzzle has a fitted difficulty");
    }
    return {values, {}};
}

} // namespace

std::optional<Expression> easiest_way(std::span<const int> values, const Goal& goal) {
    const Survey survey(values, goal);
    return survey.routes.empty() ? std::nullopt : std::optional(survey.easiest());
}

std::optional<Appraisal> appraise(std::span<const int> values) {
    const Survey survey = standard_survey(values);
    if (survey.routes.empty()) {
        return std::nullopt;
    }
    const Expression easiest = survey.easiest();
    return Appraisal{survey.fitted_difficulty(), easiest, technique_of(easiest)};
}

std::optional<double> difficulty_of(std::span<const int> values) {
    const Survey survey = standard_survey(values);
    return survey.routes.empty() ? std::nullopt : std::optional(survey.fitted_difficulty());
}

Grader::Grader(const Variant& variant) {
    if (variant.is_standard()) {
        return;
    }
    constexpr std::size_t sample_size = 150;
    Random random(0);
    std::vector<ValueSetOdds> sets = value_sets_of(variant.deck, variant.cards);
    random.shuffle(sets);
    Solver solver;
    for (auto set = sets.begin(); set != sets.end() && sample_.size() < sample_size; ++set) {
        if (const std::optional<Goal> goal = reachable_goal(solver, set->values, variant.goal, random)) {
            sample_.push_back(Survey(set->values, *goal).rank_hardness(goal->signs));
        }
    }
    std::ranges::sort(sample_);
}

std::optional<Appraisal> Grader::appraise(std::span<const int> values, const Goal& goal) const {
    if (sample_.empty() && is_standard(values.size(), goal)) {
        return twentyfour::appraise(values);
    }
    const Survey survey(values, goal);
    if (survey.routes.empty()) {
        return std::nullopt;
    }
    // Equals stand in the middle of their run.
    const auto [first, last] = std::ranges::equal_range(sample_, survey.rank_hardness(goal.signs));
    const auto rank = (first - sample_.begin()) + (last - sample_.begin());
    const auto thousandths = 500 * rank / std::max<std::ptrdiff_t>(std::ssize(sample_), 1);
    Appraisal appraisal{static_cast<double>(thousandths) / thousand, survey.easiest()};
    if (is_standard(values.size(), {goal.target, goal.signs})) {
        appraisal.technique = technique_of(appraisal.easiest);
    }
    return appraisal;
}

int stars(double difficulty) {
    return std::clamp(1 + static_cast<int>(difficulty * max_stars), 1, max_stars);
}

} // namespace twentyfour
