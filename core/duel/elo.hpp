#pragma once

#include <cmath>

namespace twentyfour::duel {

inline constexpr int first_rating = 1200;
inline constexpr int largest_stake = 32;

/// The points that pass from the loser's rating to the winner's: more, the less the win was expected.
inline int elo_stake(int winner, int loser) {
    const double expected = 1 / (1 + std::pow(10.0, (loser - winner) / 400.0));
    return static_cast<int>(std::lround(largest_stake * (1 - expected)));
}

} // namespace twentyfour::duel
