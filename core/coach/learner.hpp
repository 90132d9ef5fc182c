#pragma once

#include "coach/hand_record.hpp"

namespace twentyfour {

inline constexpr double starting_rating = 1000;

/// The chance that a player solves a hand unaided, by Elo's curve, where hands are rated from 500 to 2,000.
double chance_of_solving(double rating, double difficulty);

/// What the coach knows of one player: a rating, and the missed hands that are to come back.
/// It follows from their hand records alone, so nothing else needs storing.
class Learner {
public:
    /// Enough history to rebuild a learner from. Older hands make almost no difference.
    static constexpr std::size_t hands_remembered = 500;

    /// A newcomer.
    Learner() = default;
    /// From the player's latest hands in any mode, oldest first.
    explicit Learner(std::span<const HandRecord> history);

    /// The rating that a solvable hand would leave the player with.
    [[nodiscard]] double rating_after(const HandRecord& hand) const;
    /// Takes in a finished hand. One that carries no rating is passed over.
    void learn(const HandRecord& hand);

    [[nodiscard]] double rating() const { return rating_; }
    /// The difficulty that this player solves four times in five, kept within 0 to 1.
    [[nodiscard]] double target_difficulty() const;
    /// The sorted values of the missed hand that is longest overdue, if one of this deck is due and within reach.
    [[nodiscard]] std::optional<HandValues> review_due(Deck deck) const;

private:
    struct Review {
        HandValues values;
        Deck deck = Deck::Standard;
        double difficulty = 0;
        std::size_t successes = 0;
        int due = 0; ///< As a count of `hands_`.
    };

    void schedule_review(const HandRecord& hand);

    double rating_ = starting_rating;
    int hands_ = 0;
    std::vector<Review> reviews_;
};

} // namespace twentyfour
