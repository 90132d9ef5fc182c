#pragma once

#include "coach/hand_record.hpp"

namespace twentyfour {

/// A game's figures. Its times are whole tenths of a second, rounded so that they add up.
struct GameReview {
    int score = 0;
    int right = 0;
    int best_streak = 0;
    /// Of each hand, and their sum.
    std::vector<Time> times;
    Time time{};
    Time paused{};
    /// Of the right answers.
    std::optional<Time> median;
};

GameReview review_of(std::span<const HandRecord> hands);

/// Whether a game was played to its end with every hand right, unaided. One with no set `length` must have ten such
/// hands, and is forgiven a last one that the clock cut short.
bool is_perfect(std::span<const HandRecord> hands, std::optional<int> length);

/// Places in `hands`: the misses as they came, and then the rest from the slowest.
std::vector<std::size_t> worst_first(std::span<const HandRecord> hands);

/// The three right answers that took longest, the slowest first.
std::vector<Puzzle> slowest_hands(std::span<const HandRecord> hands);

} // namespace twentyfour
