#pragma once

#include "base/names.hpp"

#include <cstdint>

namespace twentyfour {

/// How many sets of four values from 1 to 13 can make 24.
inline constexpr int solvable_hand_count = 1362;

/// The degrees of the imperial examinations, from 童生 to 状元. They go by the different hands that a player has
/// solved, so that a rank is never lost, and the slow reach it as surely as the quick.
enum class ScholarRank : std::uint8_t { Tongsheng, Xiucai, Juren, Gongshi, Jinshi, Tanhua, Bangyan, Zhuangyuan };

template <>
inline constexpr auto names_of<ScholarRank> =
    name_table("tongsheng", "xiucai", "juren", "gongshi", "jinshi", "tanhua", "bangyan", "zhuangyuan");

constexpr int hands_needed_for(ScholarRank rank) {
    constexpr std::array hands{0, 10, 40, 100, 200, 400, 700, 1000};
    return hands.at(static_cast<std::size_t>(rank));
}

/// Empty for the highest.
constexpr std::optional<ScholarRank> rank_above(ScholarRank rank) {
    return rank == ScholarRank::Zhuangyuan ? std::nullopt
                                           : std::optional(static_cast<ScholarRank>(static_cast<int>(rank) + 1));
}

constexpr ScholarRank rank_for(int different_hands_solved) {
    ScholarRank rank = ScholarRank::Tongsheng;
    while (rank_above(rank) && hands_needed_for(*rank_above(rank)) <= different_hands_solved) {
        rank = *rank_above(rank);
    }
    return rank;
}

} // namespace twentyfour
