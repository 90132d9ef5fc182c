#pragma once

#include "play/command.hpp"
#include "play/event.hpp"
#include "play/policy.hpp"
#include "play/way_hunt.hpp"
#include "solver/difficulty.hpp"

namespace twentyfour {

enum class Phase : std::uint8_t {
    Dealing,   ///< Waits for ShowCards, with the clock stopped.
    Answering, ///< The only phase in which the clock runs.
    Paused,    ///< The cards must be hidden. Resume returns to the phase that was left.
    Outcome,   ///< Waits for Next.
    Over
};

/// One game in any mode, as a value: state + command + time gives a new state and events. Every front end drives it.
class Game {
public:
    /// Starts in Phase::Dealing with the first hand dealt. `learner` is the player as their records show them: every
    /// mode moves the rating on from there, and Practice chooses hands by it.
    /// With the hands `played` in an earlier sitting, it goes on from the next.
    /// Throws std::invalid_argument if the setup has no hands left to play, no solvable hand, or less than no time.
    /// For five cards it takes many frames' time, and no later command does.
    explicit Game(GameSetup setup, Learner learner = {}, std::span<const HandRecord> played = {});

    /// Lets time pass up to `now`, then carries out the command. A command that does not suit the phase does nothing,
    /// so an answer that comes too late gives only the time-out. Time that runs backwards stands still.
    std::vector<Event> apply(const Command& command, Time now);

    [[nodiscard]] const GameSetup& setup() const { return setup_; }
    [[nodiscard]] const Policy& policy() const { return policy_; }
    [[nodiscard]] const Learner& learner() const { return learner_; }
    [[nodiscard]] Phase phase() const { return paused_ ? Phase::Paused : phase_; }

    [[nodiscard]] int score() const;
    [[nodiscard]] const std::vector<HandRecord>& history() const { return history_; }
    /// Right answers in a row, up to now.
    [[nodiscard]] int streak() const { return streak_; }
    /// Of the cards on the table, from 1.
    [[nodiscard]] int hand_number() const { return hand_.number; }
    /// Empty if the game is endless, or ends by the clock. Where misses are replaced, it counts right answers.
    [[nodiscard]] std::optional<int> hand_count() const;
    /// Whether the game ends with the cards on the table.
    [[nodiscard]] bool is_last_hand() const;

    [[nodiscard]] const Puzzle& puzzle() const { return hand_.puzzle; }
    [[nodiscard]] const Hand& cards() const { return puzzle().cards; }
    /// The way to show for the cards, its technique, and their difficulty. Empty if they have no solution.
    [[nodiscard]] const std::optional<Appraisal>& appraisal() const { return hand_.taught; }
    /// Empty unless the mode collects them.
    [[nodiscard]] const WayHunt& ways() const { return hand_.ways; }
    [[nodiscard]] int wrong_tries() const { return hand_.wrong_tries; }
    /// Whether the player is to be shown every step of these cards.
    [[nodiscard]] bool is_guided() const { return hand_.is_guided; }
    /// What a right answer would earn now.
    [[nodiscard]] int points_on_offer() const;

    /// What the hand on the table counts as if it is never finished, in a mode where seeing a hand uses it up.
    /// It is to be saved as the hand is dealt, since the program may not live to hear of the game's end.
    [[nodiscard]] std::optional<HandRecord> seen_hand() const;

    /// Whether resuming from a pause now would deal new cards, and what it would take from the clock.
    [[nodiscard]] bool pause_takes_cards() const { return policy_.pause_takes_cards && is_hand_open(); }
    [[nodiscard]] Time pause_penalty() const;

    /// As of the last command. Empty if there is no clock.
    [[nodiscard]] std::optional<Time> time_left() const;
    /// How near a rival is to the answer, from 0 to 1.
    [[nodiscard]] double rival_progress() const;
    /// What a full timer bar stands for: never less than the time left.
    [[nodiscard]] Time clock_length() const { return clock_length_; }

    /// The hints given on this hand, oldest first.
    [[nodiscard]] const std::vector<Hint>& hints() const { return hand_.hints; }
    /// What they still say about `position`: the latest that was given there, or else the aim, if it has been kept to.
    /// With `aim_only`, the first step has been taken some other way than by merging.
    [[nodiscard]] std::optional<Hint> current_hint(std::span<const Rational> position, bool aim_only = false) const;
    /// Whether AskHint would give one now.
    [[nodiscard]] bool can_hint() const;
    /// False where every hand is known to have a solution.
    [[nodiscard]] bool allows_claims() const { return !setup_.solvable_only; }

private:
    struct HandInPlay {
        int number = 0;
        Puzzle puzzle;
        std::optional<Appraisal> appraisal;
        std::optional<Appraisal> taught;
        Time time{};
        Time paused{};
        std::vector<Hint> hints;
        int spent_hints = 0; ///< On ways that have since been found.
        int wrong_tries = 0;
        WayHunt ways;
        bool is_guided = false;
    };
    using Events = std::vector<Event>;

    void handle(const command::ShowCards& command, Events& events);
    void handle(const command::Submit& command, Events& events);
    void handle(const command::ClaimNoSolution& command, Events& events);
    void handle(const command::AskHint& command, Events& events);
    void handle(const command::Pass& command, Events& events);
    void handle(const command::Pause& command, Events& events);
    void handle(const command::Resume& command, Events& events);
    void handle(const command::Next& command, Events& events);
    void handle(const command::End& command, Events& events);
    void handle(const command::Tick& /*command*/, Events& /*events*/) {}

    void collect(const std::string& answer, Events& events);
    void pass_time(Time now, Events& events);
    void deal();
    void replace_cards();
    [[nodiscard]] bool is_hand_open() const { return phase_ == Phase::Dealing || phase_ == Phase::Answering; }
    [[nodiscard]] HandRecord record_of(Outcome outcome) const;
    void add_to_history(const HandRecord& record);
    [[nodiscard]] std::optional<Hints> hints_from(std::span<const Rational> position) const;
    [[nodiscard]] Hint next_hint(std::span<const Rational> position) const;
    event::HandFinished finish_hand(Outcome outcome, std::string answer = {}, std::optional<Rational> value = {});
    [[nodiscard]] int points_for(Outcome outcome) const;
    Time adjust_clock(Outcome outcome);

    GameSetup setup_;
    Policy policy_;
    Learner learner_;
    Dealer dealer_;
    std::vector<Puzzle> dealt_ahead_;
    std::vector<HandRecord> history_;
    HandInPlay hand_;
    Phase phase_ = Phase::Dealing; ///< Never Paused: a pause lies over another phase.
    bool paused_ = false;
    bool has_had_free_pause_ = false;
    int streak_ = 0;
    std::optional<Time> now_;
    Time clock_length_;
    Time time_left_;
};

} // namespace twentyfour
