#pragma once

#include "coach/hand_record.hpp"

namespace twentyfour::duel {

inline constexpr int points_to_win = 5;
inline constexpr Time hand_time = std::chrono::seconds(60);
inline constexpr Time lockout_time = std::chrono::seconds(5);

/// One of the two players, as one of them sees it.
enum class Who : std::uint8_t { You, Rival };
inline constexpr std::array both_players{Who::You, Who::Rival};

constexpr Who other(Who who) {
    return who == Who::You ? Who::Rival : Who::You;
}

/// One value for each player.
template <typename Value>
struct Both {
    Value you{};
    Value rival{};

    Value& operator[](Who who) { return who == Who::You ? you : rival; }
    const Value& operator[](Who who) const { return who == Who::You ? you : rival; }
    friend bool operator==(const Both&, const Both&) = default;
};

enum class Phase : std::uint8_t {
    Ready,  ///< The countdown to the first hand.
    Racing, ///< The cards are on the table.
    Shown,  ///< The hand has ended, and the next is to come.
    Over
};

enum class Presence : std::uint8_t { Here, Away, Gone };

struct Side {
    int score = 0;
    Time locked{}; ///< How long until the player may answer, or buzz.
    bool passed = false;
    bool rematch = false; ///< Has asked for one.
    Presence presence = Presence::Here;

    friend bool operator==(const Side&, const Side&) = default;
};

/// How a hand ended.
struct Ending {
    /// The last two are for buzzers, and give the point to the player who did not buzz.
    enum class Cause : std::uint8_t { Solved, Passed, TimedOut, Wrong, Stalled };

    Cause cause = Cause::TimedOut;
    std::optional<Who> scorer;
    std::string answer;   ///< The one that ended the hand, as it was given.
    std::string solution; ///< The one that people find most easily.
    Time time{};          ///< From the deal.

    friend bool operator==(const Ending&, const Ending&) = default;
};

/// The turn of the player who buzzed.
struct Turn {
    Who who = Who::You;
    Time left{}; ///< Until the player has stalled.

    friend bool operator==(const Turn&, const Turn&) = default;
};

/// All that a player may know of a duel at one moment. It never holds a hand that has not been dealt.
struct View {
    int round = 1; ///< One more with each rematch.
    Phase phase = Phase::Ready;
    int hand = 0; ///< The number of the latest hand dealt in this round.
    std::optional<Hand> cards;
    Time left{}; ///< Of this phase.
    Both<Side> sides;
    std::optional<Turn> turn;
    std::optional<Ending> ending; ///< Of the latest hand.
    std::optional<Who> winner;    ///< With fewer than `points_to_win` points, by forfeit.
    std::optional<bool> is_void;  ///< A server's word, once there is a winner, on whether the result counts.

    friend bool operator==(const View&, const View&) = default;
};

/// The same moment from the other side of the table.
View mirrored(View view);

/// `view` with its clocks run down by `elapsed`, none below zero.
View aged(View view, Time elapsed);

} // namespace twentyfour::duel
