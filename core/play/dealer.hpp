#pragma once

#include "base/random.hpp"
#include "solver/difficulty.hpp"

namespace twentyfour {

/// The kind of hand to deal. All but the first field are for solvable hands.
struct DealRequest {
    bool solvable = true;
    /// Bounds of the difficulty, in whole thousandths so that no rounding can differ between platforms.
    int easiest = 0;
    int hardest = 1000;
    /// Adding up is then dealt only where it takes no × 1.
    std::optional<Technique> technique;
    /// For a small child: no card above 10, and a solution with no division and no step above 30.
    bool gentle = false;

    /// Hands of these levels, which are their stars.
    static DealRequest of_levels(int lowest, int highest);

    friend bool operator==(const DealRequest&, const DealRequest&) = default;
};

/// Cards of these values, which the variant's deck must hold, in suits and an order that are left to chance.
Puzzle puzzle_with(const HandValues& values, const Variant& variant, Random& random);

/// Deals hands as often as a shuffled deck would, but never the same values twice while others would do.
/// It grades only the hands that it looks at, and each of them once.
class Dealer {
public:
    /// For five cards, this takes many frames' time.
    Dealer(const Variant& variant, std::uint64_t seed);

    /// If the variant has no such hand: the nearest in difficulty, failing that any that is solvable.
    /// Throws std::invalid_argument if it has not even that: see `why_unplayable`.
    Puzzle deal(const DealRequest& request);
    /// Deals these values, which the deck must hold, in fresh suits and a fresh order.
    Puzzle deal_again(const HandValues& values);

    /// Any hand of the variant. Empty if it has no solution.
    [[nodiscard]] std::optional<Appraisal> appraise(const Puzzle& puzzle) const {
        return grader_.appraise(puzzle.values(), puzzle.goal());
    }

private:
    struct Grade {
        bool gentle = false;
        std::optional<Technique> technique; ///< That it can be dealt for.
        int difficulty = 0;
    };

    /// All the hands that have the same values.
    struct Candidate {
        ValueSetOdds set;
        int target = 0;
        bool dealt = false;
        std::optional<bool> solvable;
        std::optional<Grade> grade;

        /// Going by what is known of it so far.
        [[nodiscard]] bool may_suit(const DealRequest& request) const;
    };

    bool suits(Candidate& candidate, const DealRequest& request) const;
    Candidate* draw(const DealRequest& request);
    Puzzle lay_out(const HandValues& values, int target);

    Variant variant_;
    Grader grader_;
    Random random_;
    std::vector<Candidate> candidates_;
};

} // namespace twentyfour
