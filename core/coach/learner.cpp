#include "coach/learner.hpp"

#include <algorithm>
#include <cmath>

namespace twentyfour {
namespace {

constexpr double easiest_hand_rating = 500;
constexpr double hand_rating_range = 1500;
constexpr double points_for_tenfold_odds = 400;
constexpr double wanted_odds = 4;

// Beyond these no easier or harder hand exists, and a rating that ran on would be slow to come back.
constexpr double lowest_rating = 500;
constexpr double highest_rating = 2400;

/// Hands to play before a missed hand returns: after the miss, and after each success since.
constexpr std::array review_gaps{3, 10, 30};
constexpr std::size_t max_reviews = 20;
/// A missed hand further than this above the player's level waits until they have caught up.
constexpr double review_reach = 0.3;

/// Large at first, to find a newcomer's level quickly, then small enough that one slip matters little.
double step_size(int hands_played) {
    return std::max(40.0, 300 / (1 + hands_played / 10.0));
}

} // namespace

double chance_of_solving(double rating, double difficulty) {
    const double hand_rating = easiest_hand_rating + hand_rating_range * difficulty;
    return 1 / (1 + std::pow(10, (hand_rating - rating) / points_for_tenfold_odds));
}

Learner::Learner(std::span<const HandRecord> history) {
    for (const HandRecord& hand : history) {
        learn(hand);
    }
}

double Learner::rating_after(const HandRecord& hand) const {
    const double surprise = (is_unaided_success(hand) ? 1 : 0) - chance_of_solving(rating_, hand.difficulty.value());
    return std::clamp(rating_ + step_size(hands_) * surprise, lowest_rating, highest_rating);
}

void Learner::learn(const HandRecord& hand) {
    if (hand.rating && hand.difficulty) {
        rating_ = *hand.rating;
        ++hands_;
        schedule_review(hand);
    }
}

double Learner::target_difficulty() const {
    const double hand_rating = rating_ - points_for_tenfold_odds * std::log10(wanted_odds);
    return std::clamp((hand_rating - easiest_hand_rating) / hand_rating_range, 0.0, 1.0);
}

std::optional<HandValues> Learner::review_due(Deck deck) const {
    const Review* chosen = nullptr;
    for (const Review& review : reviews_) {
        const bool is_ready =
            review.deck == deck && review.due <= hands_ && review.difficulty <= target_difficulty() + review_reach;
        if (is_ready && (chosen == nullptr || review.due < chosen->due)) {
            chosen = &review;
        }
    }
    return chosen != nullptr ? std::optional(chosen->values) : std::nullopt;
}

void Learner::schedule_review(const HandRecord& hand) {
    const auto values = sorted_values_of(hand.puzzle.cards, hand.puzzle.variant.deck);
    const auto known = std::ranges::find_if(reviews_, [&](const Review& review) {
        return review.values == values && review.deck == hand.puzzle.variant.deck;
    });
    const bool succeeded = is_unaided_success(hand);
    if (succeeded && known == reviews_.end()) {
        return;
    }

    const std::size_t successes = succeeded ? known->successes + 1 : 0;
    if (known != reviews_.end()) {
        reviews_.erase(known);
    }
    if (successes < review_gaps.size()) {
        reviews_.push_back(
            {values, hand.puzzle.variant.deck, *hand.difficulty, successes, hands_ + review_gaps[successes]});
    }
    if (reviews_.size() > max_reviews) {
        reviews_.erase(reviews_.begin());
    }
}

} // namespace twentyfour
