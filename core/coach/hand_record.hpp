#pragma once

#include "base/time.hpp"
#include "rules/variant.hpp"
#include "solver/technique.hpp"

namespace twentyfour {

enum class Outcome : std::uint8_t {
    Right,
    RightClaim,
    WrongValue,
    WrongClaim,
    TimedOut,
    Passed,
    Unfinished ///< Seen and then left, in a mode where that uses a hand up.
};
inline constexpr std::array all_outcomes{Outcome::Right,      Outcome::RightClaim, Outcome::WrongValue,
                                         Outcome::WrongClaim, Outcome::TimedOut,   Outcome::Passed,
                                         Outcome::Unfinished};

template <>
inline constexpr auto names_of<Outcome> =
    name_table("right", "right_claim", "wrong_value", "wrong_claim", "timed_out", "passed", "unfinished");

constexpr bool is_right(Outcome outcome) {
    return outcome == Outcome::Right || outcome == Outcome::RightClaim;
}

/// Neither right nor wrong.
constexpr bool is_skipped(Outcome outcome) {
    return outcome == Outcome::Passed || outcome == Outcome::Unfinished;
}

/// A finished hand.
struct HandRecord {
    Puzzle puzzle;
    std::string answer; ///< As submitted; "?" for a claim; empty after a pass or when time ran out.
    Outcome outcome = Outcome::Passed;
    int points = 0;
    Time time{}; ///< From the cards turning face up to the outcome, without pauses.
    int hints = 0;
    int wrong_tries = 0;                ///< Wrong values that Practice let the player try again.
    std::optional<Technique> technique; ///< Of the easiest solution, if there is one and it has a technique.
    std::optional<double> difficulty;   ///< 0 to 1. Empty if there is no solution.
    std::optional<double> rating;       ///< The player's rating after this hand, if the hand counted for it.
    Time paused{}; ///< With any time spent on cards that a pause took away. It counts only to break ties.

    friend bool operator==(const HandRecord&, const HandRecord&) = default;
};

/// Right at the first try, with no hint.
bool is_unaided_success(const HandRecord& hand);

int count_right(std::span<const HandRecord> hands);

/// Every hand that was not answered right, each once.
std::vector<Puzzle> missed_hands(std::span<const HandRecord> hands);

} // namespace twentyfour
