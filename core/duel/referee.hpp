#pragma once

#include "duel/move.hpp"
#include "duel/view.hpp"
#include "play/dealer.hpp"

namespace twentyfour::duel {

inline constexpr Time countdown_time = std::chrono::seconds(3);
/// How long an ended hand stays: a right answer is read sooner than a solution that neither player saw.
inline constexpr Time answer_shown_time = std::chrono::seconds(3);
inline constexpr Time solution_shown_time = std::chrono::seconds(5);

/// After a buzz: the time to begin, the time for each further step, and the most for the whole answer.
inline constexpr Time time_to_begin = std::chrono::seconds(2);
inline constexpr Time time_for_step = std::chrono::seconds(3);
inline constexpr Time time_for_turn = std::chrono::seconds(20);

struct Rules {
    Deck deck = Deck::Standard;
    /// A player must buzz to answer, and a wrong or stalled answer gives the other the point.
    bool buzzers = false;
    /// How long each player must wait after a deal: the other's head start.
    Both<Time> wait;
};

/// Deals, times and judges a duel and its rematches, whoever the players are. Times must not go backwards.
class Referee {
public:
    /// Begins the countdown. `dealer` must deal the deck of `rules` and outlive the referee. It may be shared.
    Referee(const Rules& rules, Dealer& dealer, Time now);

    /// Lets time pass. True if more has changed than the clocks.
    bool advance(Time now);

    /// Lets time pass, then makes the move. A move that is out of turn or too late does nothing, and an answer that is
    /// a slip (see Verdict::is_slip) costs nothing. True if more has changed than the clocks.
    bool play(Who who, const Move& move, Time now);

    /// While a player is away the hand goes on, so that leaving buys no time to think, but no other is dealt.
    void set_away(Who who, bool away, Time now);

    /// As the player called You sees it. See `mirrored` for the other.
    [[nodiscard]] View view(Time now) const;
    [[nodiscard]] Phase phase() const { return view_.phase; }

private:
    bool make(Who who, const Answer& answer);
    bool make(Who who, Pass pass);
    bool make(Who who, Rematch);
    bool make(Who who, Leave);
    bool make(Who who, Buzz);
    bool make(Who who, KeepGoing);

    bool act_on_clocks();
    void run_clocks_to(Time now);
    void deal();
    void end_hand(Ending::Cause cause, std::optional<Who> scorer, std::string answer = {});
    void finish(Who winner);
    [[nodiscard]] bool is_racing(int hand) const { return view_.phase == Phase::Racing && view_.hand == hand; }
    [[nodiscard]] bool has_turn(Who who) const { return view_.turn && view_.turn->who == who; }
    [[nodiscard]] bool are_both_here() const;

    Rules rules_;
    Dealer& dealer_;
    View view_; ///< As at `now_`.
    Time now_;
    Time dealt_at_{};
    Time buzzed_at_{};
};

} // namespace twentyfour::duel
