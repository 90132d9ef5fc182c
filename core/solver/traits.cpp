#include "solver/traits.hpp"

#include "solver/fitted_model.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace twentyfour {
namespace {

class Tally {
public:
    void add(Trait trait, int amount = 1) { counts_[static_cast<std::size_t>(trait)] += amount; }
    void add_if(Trait trait, bool holds) { add(trait, holds ? 1 : 0); }
    [[nodiscard]] const TraitCounts& counts() const { return counts_; }

private:
    TraitCounts counts_{};
};

bool is_idle(const Move& move) {
    if (move.op == Operator::Multiply) {
        return move.left.value.is_one() || move.right.value.is_one();
    }
    return is_additive(move.op) && move.right.value.is_zero();
}

void count_operation(const Move& move, Tally& tally) {
    constexpr std::array by_operator{Trait::Additions, Trait::Subtractions, Trait::Multiplications, Trait::Divisions};
    tally.add(is_idle(move) ? Trait::IdleSteps : by_operator[static_cast<std::size_t>(move.op)]);
    tally.add_if(Trait::Doublings, move.op == Operator::Add && move.left.value == move.right.value);
}

void count_result(const Move& move, std::uint64_t target, Tally& tally) {
    const auto size = static_cast<std::uint64_t>(std::abs(move.result.top / move.result.bottom));
    tally.add(Trait::BinaryDigits, static_cast<int>(std::bit_width(size)));
    if (!move.result.is_whole()) {
        tally.add(Trait::Fractions);
    } else if (size == 1) {
        tally.add_if(Trait::MadeOnes, !is_idle(move) && !move.left.value.is_one());
    } else {
        tally.add_if(Trait::FactorsOfTarget, size != 0 && size < target && target % size == 0);
    }
}

} // namespace

TraitCounts traits_of(const Route& route, std::span<const Ratio> position) {
    Tally tally;
    const Move& first = route.moves().front();
    const Move& last = route.moves().back();
    for (const Move& move : route.moves()) {
        count_operation(move, tally);
        if (&move != &last) {
            count_result(move, static_cast<std::uint64_t>(last.result.top / last.result.bottom), tally);
        }
    }
    const Ratio largest = *std::max_element(position.begin(), position.end());
    tally.add_if(Trait::TwoPairs, !last.left.is_given() && !last.right.is_given());
    tally.add_if(Trait::StartsWithLargest, first.left.value == largest || first.right.value == largest);
    tally.add_if(Trait::StartsWithSubtraction, first.op == Operator::Subtract);
    tally.add_if(Trait::EndsWithProduct, last.op == Operator::Multiply && !is_idle(last));
    for (auto value = position.begin(); value != position.end(); ++value) {
        tally.add_if(Trait::DifferentValues, std::find(position.begin(), value, *value) == value);
        tally.add_if(Trait::Aces, value->is_one());
    }
    return tally.counts();
}

int cost_of(const Route& route, std::span<const Ratio> position) {
    const TraitCounts counts = traits_of(route, position);
    return std::inner_product(counts.begin(), counts.end(), fitted_model::costs.begin(), 0);
}

const Route& easiest_of(std::span<const Route> routes, std::span<const Ratio> position) {
    std::vector<int> costs(routes.size());
    std::ranges::transform(routes, costs.begin(), [&](const Route& route) { return cost_of(route, position); });
    return routes[std::ranges::min_element(costs) - costs.begin()];
}

} // namespace twentyfour
