#include "duel/referee.hpp"

#include "judge/judge.hpp"
#include "solver/difficulty.hpp"

#include <algorithm>

namespace twentyfour::duel {

Referee::Referee(const Rules& rules, Dealer& dealer, Time now)
    : rules_(rules), dealer_(dealer), view_{.left = countdown_time}, now_(now) {}

bool Referee::advance(Time now) {
    run_clocks_to(now);
    return act_on_clocks();
}

bool Referee::play(Who who, const Move& move, Time now) {
    const bool moved_on = advance(now);
    return std::visit([&](const auto& kind) { return make(who, kind); }, move) || moved_on;
}

void Referee::set_away(Who who, bool away, Time now) {
    run_clocks_to(now);
    view_.sides[who].presence = away ? Presence::Away : Presence::Here;
    if (view_.phase == Phase::Ready || view_.phase == Phase::Shown) {
        // Neither player should be surprised by the next deal.
        view_.left = std::max(view_.left, countdown_time);
    }
}

View Referee::view(Time now) const {
    return aged(view_, now - now_);
}

bool Referee::make(Who who, const Answer& answer) {
    Side& side = view_.sides[who];
    if (!is_racing(answer.hand) || side.locked > Time::zero() || (rules_.buzzers && !has_turn(who))) {
        return false;
    }
    const Verdict verdict = judge(*view_.cards, rules_.deck, answer.text);
    if (verdict.is_slip()) {
        return false;
    }
    if (verdict.is_right()) {
        end_hand(Ending::Cause::Solved, who, answer.text);
    } else if (rules_.buzzers) {
        end_hand(Ending::Cause::Wrong, other(who), answer.text);
    } else {
        side.locked = lockout_time;
    }
    return true;
}

bool Referee::make(Who who, Pass pass) {
    if (!is_racing(pass.hand) || view_.turn || view_.sides[who].passed) {
        return false;
    }
    view_.sides[who].passed = true;
    if (view_.sides[other(who)].passed) {
        end_hand(Ending::Cause::Passed, std::nullopt);
    }
    return true;
}

bool Referee::make(Who who, Rematch /*move*/) {
    if (view_.phase != Phase::Over || !are_both_here() || view_.sides[who].rematch) {
        return false;
    }
    view_.sides[who].rematch = true;
    if (view_.sides[other(who)].rematch) {
        view_ = {.round = view_.round + 1, .left = countdown_time};
    }
    return true;
}

bool Referee::make(Who who, Leave /*move*/) {
    view_.sides[who].rematch = false;
    view_.sides[who].presence = Presence::Gone;
    if (view_.phase != Phase::Over) {
        finish(other(who));
    }
    return true;
}

bool Referee::make(Who who, Buzz /*move*/) {
    if (!rules_.buzzers || view_.phase != Phase::Racing || view_.turn || view_.sides[who].locked > Time::zero()) {
        return false;
    }
    view_.turn = Turn{who, time_to_begin};
    buzzed_at_ = now_;
    return true;
}

bool Referee::make(Who who, KeepGoing /*move*/) {
    if (has_turn(who)) {
        view_.turn->left = std::min(time_for_step, buzzed_at_ + time_for_turn - now_);
    }
    return false;
}

bool Referee::act_on_clocks() {
    // A player who buzzed in time may finish, though the hand's clock has run out.
    if ((view_.turn ? view_.turn->left : view_.left) > Time::zero() || view_.phase == Phase::Over) {
        return false;
    }
    if (view_.turn) {
        end_hand(Ending::Cause::Stalled, other(view_.turn->who));
    } else if (view_.phase == Phase::Racing) {
        end_hand(Ending::Cause::TimedOut, std::nullopt);
    } else if (are_both_here()) {
        deal();
    } else {
        return false;
    }
    return true;
}

void Referee::run_clocks_to(Time now) {
    view_ = aged(std::move(view_), now - now_);
    now_ = now;
}

void Referee::deal() {
    view_.phase = Phase::Racing;
    ++view_.hand;
    view_.cards = dealer_.deal({});
    view_.left = hand_time;
    view_.ending.reset();
    for (const Who who : both_players) {
        view_.sides[who].locked = rules_.wait[who];
        view_.sides[who].passed = false;
    }
    dealt_at_ = now_;
}

void Referee::end_hand(Ending::Cause cause, std::optional<Who> scorer, std::string answer) {
    view_.phase = Phase::Shown;
    view_.left = cause == Ending::Cause::Solved ? answer_shown_time : solution_shown_time;
    view_.turn.reset();
    view_.sides.you.locked = view_.sides.rival.locked = Time::zero();
    view_.ending = Ending{.cause = cause,
                          .scorer = scorer,
                          .answer = std::move(answer),
                          .solution = to_text(appraise(values_of(*view_.cards, rules_.deck)).value().easiest),
                          .time = std::min(now_ - dealt_at_, hand_time)};
    if (scorer && ++view_.sides[*scorer].score == points_to_win) {
        finish(*scorer);
    }
}

void Referee::finish(Who winner) {
    view_.phase = Phase::Over;
    view_.left = Time::zero();
    view_.turn.reset();
    view_.winner = winner;
}

bool Referee::are_both_here() const {
    return view_.sides.you.presence == Presence::Here && view_.sides.rival.presence == Presence::Here;
}

} // namespace twentyfour::duel
