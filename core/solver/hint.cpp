#include "solver/hint.hpp"

#include "solver/traits.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace twentyfour {
namespace {

/// Ratios do not check for overflow, so a position's terms multiplied together must stay under this.
constexpr std::int64_t max_position_size = 1'000'000'000'000;

std::vector<Ratio> ratios_of(std::span<const Rational> position) {
    std::vector<Ratio> ratios;
    std::int64_t room = max_position_size;
    for (const Rational value : position) {
        room /= std::max(std::abs(value.numerator()), value.denominator());
        ratios.push_back({value.numerator(), value.denominator()});
    }
    if (room == 0) {
        throw std::invalid_argument("the position's values are too large for hints");
    }
    return ratios;
}

Step step_of(const Move& move) {
    const auto exact = [](Ratio value) { return Rational(value.top, value.bottom); };
    return {exact(move.left.value), move.op, exact(move.right.value), exact(move.result)};
}

Move with_smaller_factor_first(Move move) {
    if (move.op == Operator::Multiply && move.right.value < move.left.value) {
        std::swap(move.left, move.right);
    }
    return move;
}

} // namespace

std::optional<Hints> hints_for(std::span<const Rational> position, const Goal& goal) {
    const auto ratios = ratios_of(position);
    const auto routes = routes_from(ratios, goal);
    if (routes.empty()) {
        return std::nullopt;
    }
    const auto moves = easiest_of(routes, ratios).moves();
    const Move first = with_smaller_factor_first(moves.front());
    const Move last = with_smaller_factor_first(moves.back());
    return Hints{step_of(last), step_of(first), first.left.source, first.right.source};
}

std::optional<Hints> hints_for(std::span<const int> values, const Goal& goal) {
    return hints_for(std::vector<Rational>(values.begin(), values.end()), goal);
}

} // namespace twentyfour
