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

std::vector<std::size_t> places_of(const Route& route, const Pile& pile) {
    if (pile.is_given()) {
        return {pile.source};
    }
    const Move& move = route.slots[pile.source - most_cards];
    std::vector<std::size_t> places = places_of(route, move.left);
    std::ranges::copy(places_of(route, move.right), std::back_inserter(places));
    return places;
}

Pointed pointed(const Route& route, Move move) {
    if (move.op == Operator::Multiply && move.right.value < move.left.value) {
        std::swap(move.left, move.right);
    }
    const auto exact = [](Ratio value) { return Rational(value.top, value.bottom); };
    return {{exact(move.left.value), move.op, exact(move.right.value), exact(move.result)},
            places_of(route, move.left),
            places_of(route, move.right)};
}

/// Gives the places of the cards in `part`, and adds its steps to `moves` in working order.
std::vector<std::size_t> point_along(const Expression& part, HandValues& unused, std::vector<Pointed>& moves) {
    if (part.is_number()) {
        const auto card = std::ranges::find(unused, part.number());
        *card = 0;
        return {static_cast<std::size_t>(card - unused.begin())};
    }
    std::vector<std::size_t> places = point_along(part.left(), unused, moves);
    const std::vector<std::size_t> right = point_along(part.right(), unused, moves);
    moves.push_back({steps(part).back(), places, right});
    places.insert(places.end(), right.begin(), right.end());
    return places;
}

} // namespace

std::vector<Pointed> pointed_steps(const Expression& way, HandValues values) {
    std::vector<Pointed> moves;
    point_along(way, values, moves);
    return moves;
}

std::optional<Hints> hints_for(std::span<const Rational> position, const Goal& goal) {
    const auto ratios = ratios_of(position);
    const auto routes = routes_from(ratios, goal);
    if (routes.empty()) {
        return std::nullopt;
    }
    const Route& route = easiest_of(routes, ratios);
    return Hints{pointed(route, route.moves().back()), pointed(route, route.moves().front())};
}

std::optional<Hints> hints_for(std::span<const int> values, const Goal& goal) {
    return hints_for(std::vector<Rational>(values.begin(), values.end()), goal);
}

} // namespace twentyfour
