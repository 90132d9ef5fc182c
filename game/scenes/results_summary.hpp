#pragma once

#include "coach/game_review.hpp"
#include "scenes/pending.hpp"
#include "scenes/scenes.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

/// The panel beside a game's hands: its score and figures, and where that leaves the player.
class ResultsSummary {
public:
    /// What the records add to a game's own hands.
    struct Background {
        std::optional<Standing> standing;
        std::optional<DailyAttempt> daily;
        int daily_streak = 0;
    };

    /// `game` must outlive this. Only one that `has_just_ended` is celebrated.
    ResultsSummary(Context& context, const FinishedGame& game, bool has_just_ended);

    void update();
    void lay_out(Page& page, const Rect& area) const;

    const GameReview& review() const { return review_; }
    const Lookup<Background>& background() const { return background_; }
    bool is_daily() const { return background_ && background_->daily; }
    /// The key of the words for a perfect game or a personal best, if this is one to celebrate.
    std::optional<std::string_view> feat() const;

private:
    Seconds age() const { return context_.now() - opened_at_; }
    void add_score(Page& page, const Rect& area) const;
    /// Cuts them from the top of `room`.
    void add_figures(Page& page, Rect& room) const;
    void add_standing(Page& page, Rect area) const;
    std::string gap_to(const GameSummary& best, bool is_ahead) const;
    const char* why_unranked() const;

    Context& context_;
    const FinishedGame& game_;
    bool has_just_ended_;
    GameReview review_ = review_of(game_.hands);
    Lookup<Background> background_;
    Seconds opened_at_ = context_.now();
    std::optional<Seconds> cheered_at_;
};

} // namespace twentyfour
