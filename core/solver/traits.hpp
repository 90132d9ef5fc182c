#pragma once

#include "solver/route.hpp"

#include <string_view>

namespace twentyfour {

/// Something about a route, counted, that makes people slower or quicker to find it.
enum class Trait : std::uint8_t {
    Additions,
    Subtractions,
    Multiplications,
    Divisions,
    IdleSteps,         ///< ×1, +0 and −0, which count as none of the above.
    MadeOnes,          ///< 7−6 or 5÷5, before the last step.
    Doublings,         ///< 6+6.
    Fractions,         ///< Results that are not whole.
    BinaryDigits,      ///< Of the results before the last: their size.
    FactorsOfTarget,   ///< For 24, results that are 2, 3, 4, 6, 8 or 12.
    TwoPairs,          ///< Two results have to be kept in mind at once.
    StartsWithLargest, ///< The first step takes the largest card.
    StartsWithSubtraction,
    EndsWithProduct,
    DifferentValues, ///< In the hand. Each one adds wrong turns.
    Aces             ///< In the hand.
};

inline constexpr std::size_t trait_count = static_cast<std::size_t>(Trait::Aces) + 1;

inline constexpr std::array<std::string_view, trait_count> trait_names{"additions",
                                                                       "subtractions",
                                                                       "multiplications",
                                                                       "divisions",
                                                                       "idle steps",
                                                                       "made ones",
                                                                       "doublings",
                                                                       "fractions",
                                                                       "binary digits",
                                                                       "factors of 24",
                                                                       "two pairs",
                                                                       "starts with largest",
                                                                       "starts with subtraction",
                                                                       "ends with product",
                                                                       "different values",
                                                                       "aces"};

/// Indexed by Trait.
using TraitCounts = std::array<int, trait_count>;

TraitCounts traits_of(const Route& route, std::span<const Ratio> position);

/// How hard people find the route to see, in thousandths. Whole numbers rank routes alike on every platform.
int cost_of(const Route& route, std::span<const Ratio> position);

/// The first of the routes that cost least. There must be at least one.
const Route& easiest_of(std::span<const Route> routes, std::span<const Ratio> position);

} // namespace twentyfour
