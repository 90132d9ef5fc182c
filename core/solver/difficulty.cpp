#include "solver/difficulty.hpp"

#include "solver/fitted_model.hpp"
#include "solver/solver.hpp"
#include "solver/traits.hpp"

#include <algorithm>
#include <cmath>

namespace twentyfour {
namespace {

constexpr double thousand = 1000;

Expression expression_of(const Route& route, const Move& move) {
    const auto side = [&](const Pile& pile) {
        return pile.is_given() ? Expression(static_cast<int>(pile.value.top))
                               : expression_of(route, route.slots[pile.source - hand_size]);
    };
    // With the earlier work on the left, the expression reads in the order of the route.
    const bool commutes = move.op == Operator::Add || move.op == Operator::Multiply;
    const bool right_came_first =
        !move.right.is_given() && (move.left.is_given() || move.right.source < move.left.source);
    return commutes && right_came_first ? Expression(side(move.right), move.op, side(move.left))
                                        : Expression(side(move.left), move.op, side(move.right));
}

/// A hand and its routes, of which there are none if the values are no hand.
struct Survey {
    explicit Survey(std::span<const int> values) {
        if (values.size() == hand_size && !refusal_of(values)) {
            std::ranges::transform(values, position.begin(), [](int value) { return Ratio{value}; });
            routes = routes_from(position);
        }
    }

    /// Each route is a chance to solve the hand, and the chances add up.
    [[nodiscard]] double difficulty() const {
        double chances = 0;
        for (const Route& route : routes) {
            chances += std::exp(-cost_of(route, position) / thousand);
        }
        const double score = fitted_model::offset - fitted_model::slope * std::log(chances);
        // Rounding hides the last digits, in which maths libraries differ, so a seed deals alike on every platform.
        return std::round(thousand / (1 + std::exp(-score))) / thousand;
    }

    std::array<Ratio, hand_size> position;
    std::vector<Route> routes;
};

} // namespace

std::optional<Appraisal> appraise(std::span<const int> values) {
    const Survey survey(values);
    if (survey.routes.empty()) {
        return std::nullopt;
    }
    const Route& route = easiest_of(survey.routes, survey.position);
    const Expression easiest = expression_of(route, route.moves().back());
    return Appraisal{survey.difficulty(), easiest, technique_of(easiest)};
}

std::optional<double> difficulty_of(std::span<const int> values) {
    const Survey survey(values);
    return survey.routes.empty() ? std::nullopt : std::optional(survey.difficulty());
}

int stars(double difficulty) {
    return std::clamp(1 + static_cast<int>(difficulty * max_stars), 1, max_stars);
}

} // namespace twentyfour
