#pragma once

#include "coach/learner.hpp"
#include "play/dealer.hpp"
#include "play/setup.hpp"

namespace twentyfour {

/// All that a mode may go by in choosing the next hand.
struct Situation {
    const GameSetup& setup;
    std::span<const HandRecord> history;
    const Learner& learner;
};

/// What sets a mode apart: what it deals, how it scores and what its clock does. Game does the rest.
struct Policy {
    enum class Clock : std::uint8_t { None, EachHand, WholeGame };

    Hand (*deal)(Dealer&, const Situation&) = nullptr;

    int right_points = 0;
    int miss_points = 0; ///< For a wrong value, a wrong claim or running out of time.
    bool offers_hints = true;
    int hint_cost = 0;              ///< Hints that are free are also unlimited.
    bool allows_retries = false;    ///< A wrong answer leaves the hand open.
    bool counts_seen_hands = false; ///< A hand is used up once it is dealt, however the game is left.

    Clock clock = Clock::None;
    Time miss_penalty{};  ///< Taken from the clock for a wrong answer or a pass.
    int bonus_streak = 0; ///< Each time this many more are right in a row...
    Time streak_bonus{};  ///< ...this is added to the clock.
    /// Resuming deals new cards, and each pause after the first costs what a pass does.
    bool pause_takes_cards = false;
};

Policy policy_for(const GameSetup& setup);

} // namespace twentyfour
