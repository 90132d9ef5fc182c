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

/// Each route is a chance to solve the hand, and the chances add up.
double difficulty_of(std::span<const Route> routes, std::span<const Ratio> position) {
    double chances = 0;
    for (const Route& route : routes) {
        chances += std::exp(-cost_of(route, position) / thousand);
    }
    const double score = fitted_model::offset - fitted_model::slope * std::log(chances);
    // Rounding hides the last digits, in which maths libraries differ, so a seed deals alike on every platform.
    return std::round(thousand / (1 + std::exp(-score))) / thousand;
}

} // namespace

std::optional<Appraisal> appraise(std::span<const int> values) {
    if (values.size() != hand_size || refusal_of(values)) {
        return std::nullopt;
    }
    std::array<Ratio, hand_size> position;
    std::ranges::transform(values, position.begin(), [](int value) { return Ratio{value}; });
    const auto routes = routes_from(position);
    if (routes.empty()) {
        return std::nullopt;
    }
    const Route& route = easiest_of(routes, position);
    const Expression easiest = expression_of(route, route.moves().back());
    return Appraisal{difficulty_of(routes, position), easiest, technique_of(easiest)};
}

int stars(double difficulty) {
    return std::clamp(1 + static_cast<int>(difficulty * max_stars), 1, max_stars);
}

} // namespace twentyfour
