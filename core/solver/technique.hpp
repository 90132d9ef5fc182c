#pragma once

#include "base/names.hpp"
#include "rules/expression.hpp"

namespace twentyfour {

/// The idea behind a way to make 24.
enum class Technique : std::uint8_t {
    ThreeTimesEight, ///< (1+2)*(3+5)
    FourTimesSix,    ///< (1+3)*(8-2)
    TwoTimesTwelve,  ///< (5+7)*(6-4)
    AllAdded,        ///< 9+8+10-3: adding and taking away, with no product.
    ProductAndRest,  ///< 3*7+1+2: a product near 24, plus or minus the rest.
    MakingOne,       ///< 3*8*(7-6): two cards become a 1.
    DividingDown,    ///< (7*7-1)/2
    Fraction         ///< 8/(3-8/3)
};

inline constexpr std::array all_techniques{
    Technique::ThreeTimesEight, Technique::FourTimesSix, Technique::TwoTimesTwelve, Technique::AllAdded,
    Technique::ProductAndRest,  Technique::MakingOne,    Technique::DividingDown,   Technique::Fraction};

template <>
inline constexpr auto names_of<Technique> =
    name_table("three_times_eight", "four_times_six", "two_times_twelve", "all_added", "product_and_rest", "making_one",
               "dividing_down", "fraction");

/// The technique of an expression that makes 24. Steps that change nothing, such as ×1 or +5−5, are looked past.
Technique technique_of(const Expression& solution);

} // namespace twentyfour
