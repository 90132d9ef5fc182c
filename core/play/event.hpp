#pragma once

#include "coach/hand_record.hpp"
#include "judge/verdict.hpp"
#include "solver/hint.hpp"

#include <variant>

namespace twentyfour {

struct Hint {
    enum class Kind : std::uint8_t {
        LastStep,  ///< "Aim for 3 × 8".
        FirstStep, ///< "Start with 5 − 2".
        DeadEnd,   ///< The hand can be solved, but not from the merges made.
        NoSolution
    };

    Kind kind = Kind::NoSolution;
    Pointed pointed;                ///< For the first two kinds.
    std::vector<Rational> position; ///< The values that it is about.
    int target = standard_target;
    int cost = 0; ///< Points taken from what the hand can earn.
};

namespace event {

/// New cards lie face down, waiting for ShowCards.
struct HandDealt {};
struct CardsShown {};

/// The hand stays open: the answer was a slip, or wrong in a mode that allows another try.
struct AnswerRefused {
    Verdict verdict;
};

/// "No solution" was claimed in a game that deals only solvable hands. It costs nothing.
struct ClaimRefused {};

/// A right answer in Every way, which leaves the hand open.
struct WayGiven {
    std::size_t place = 0; ///< Among those that have been found.
    bool is_new = false;
};

struct HintGiven {
    Hint hint;
};

/// Save the record, then show the outcome.
struct HandFinished {
    HandRecord record;
    std::optional<Rational> value; ///< What the answer made, if it was a formula.
    Time clock_change{};           ///< Earned or lost in Sprint.
};

struct Paused {};
struct Resumed {
    Time clock_change{}; ///< What the pause has cost in Sprint.
};
struct GameOver {};

} // namespace event

using Event =
    std::variant<event::HandDealt, event::CardsShown, event::AnswerRefused, event::ClaimRefused, event::WayGiven,
                 event::HintGiven, event::HandFinished, event::Paused, event::Resumed, event::GameOver>;

} // namespace twentyfour
