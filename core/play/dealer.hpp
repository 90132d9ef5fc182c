#pragma once

#include "base/random.hpp"
#include "rules/deck.hpp"
#include "solver/technique.hpp"

namespace twentyfour {

/// The kind of hand to deal. All but the first field are for solvable hands.
struct DealRequest {
    bool solvable = true;
    /// Bounds of the difficulty, in whole thousandths so that no rounding can differ between platforms.
    int easiest = 0;
    int hardest = 1000;
    std::optional<Technique> technique;
    /// For a small child: no card above 10, and a solution with no division and no step above 30.
    bool gentle = false;
};

/// Deals hands as often as a shuffled deck would, but never the same four values twice while others would do.
/// It solves only the hands that it looks at, and each of them once.
class Dealer {
public:
    Dealer(Deck deck, std::uint64_t seed);

    /// If the deck has no such hand, one that is merely solvable, or not, as asked.
    Hand deal(const DealRequest& request);
    /// Deals these values, which the deck must hold, in fresh suits and a fresh order.
    Hand deal_again(const HandValues& values);

private:
    struct Grade {
        bool solvable = false;
        bool gentle = false;
        Technique technique = Technique::AllAdded;
        int difficulty = 0;
    };

    /// All the hands that have the same four values.
    struct Puzzle {
        HandValues values;
        std::size_t hands = 0;
        bool dealt = false;
        std::optional<Grade> grade;
    };

    static bool suits(Puzzle& puzzle, const DealRequest& request);
    Puzzle* draw(const DealRequest& request);
    Hand lay_out(const HandValues& values);

    Deck deck_;
    Random random_;
    std::vector<Puzzle> puzzles_;
};

} // namespace twentyfour
