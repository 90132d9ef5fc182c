#include "coach/game_review.hpp"

#include <algorithm>
#include <numeric>

namespace twentyfour {
namespace {

Time nearest_tenth(Time time) {
    return Time((time.count() + 50) / 100 * 100);
}

} // namespace

GameReview review_of(std::span<const HandRecord> hands) {
    GameReview review;
    std::vector<Time> right_times;
    Time exact{};
    Time paused{};
    int streak = 0;
    for (const HandRecord& hand : hands) {
        // Rounding the running total, and not each hand, keeps the errors from piling up.
        exact += hand.time;
        paused += hand.paused;
        review.times.push_back(nearest_tenth(exact) - review.time);
        review.time = nearest_tenth(exact);
        review.score += hand.points;
        streak = is_right(hand.outcome) ? streak + 1 : 0;
        review.best_streak = std::max(review.best_streak, streak);
        if (is_right(hand.outcome)) {
            right_times.push_back(review.times.back());
        }
    }
    review.paused = nearest_tenth(exact + paused) - review.time;
    review.right = static_cast<int>(right_times.size());
    if (!right_times.empty()) {
        std::ranges::sort(right_times);
        review.median =
            nearest_tenth((right_times[(right_times.size() - 1) / 2] + right_times[right_times.size() / 2]) / 2);
    }
    return review;
}

bool is_perfect(std::span<const HandRecord> hands, std::optional<int> length) {
    constexpr int fewest_of_set_length = 3;
    constexpr int fewest_otherwise = 10;
    if (!length && !hands.empty() && hands.back().outcome == Outcome::TimedOut && hands.back().points == 0) {
        hands = hands.first(hands.size() - 1);
    }
    return std::ssize(hands) >= std::max(length.value_or(fewest_otherwise), fewest_of_set_length) &&
           std::ranges::all_of(hands, is_unaided_success);
}

std::vector<std::size_t> worst_first(std::span<const HandRecord> hands) {
    std::vector<std::size_t> order(hands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
        return is_right(hands[index].outcome) ? hands[index].time : Time::max();
    });
    return order;
}

std::vector<Puzzle> slowest_hands(std::span<const HandRecord> hands) {
    constexpr std::size_t most = 3;
    std::vector<Puzzle> slowest;
    for (const std::size_t index : worst_first(hands)) {
        if (is_right(hands[index].outcome) && slowest.size() < most) {
            slowest.push_back(hands[index].puzzle);
        }
    }
    return slowest;
}

} // namespace twentyfour
