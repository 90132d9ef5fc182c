#pragma once

#include "play/game.hpp"
#include "scenes/context.hpp"
#include "table/table_layout.hpp"

namespace twentyfour {

/// The top of the play scene: name and score, the clock, and a mark for each hand.
/// It lags the game on purpose, taking in a hand only when its outcome is shown.
class Scoreboard {
public:
    Scoreboard(Context& context, const Game& game, Nickname player);

    void take_in(const event::HandFinished& finished);
    void take_in(const event::Resumed& resumed);
    /// How many hands it has been told of.
    std::size_t hands_shown() const { return hands_; }
    void update();
    /// It lies under the cards, which are dealt across it; the points on their way to it fly over them.
    void lay_out(Page& page, const TableLayout& layout) const;
    void lay_out_flying_points(Page& page, const TableLayout& layout, bool keeps_clear_of_cards) const;

private:
    int score_shown() const { return engine::nearest(score_.at(context_.now())); }
    void add_score(Page& page, Rect area) const;
    void add_brief_score(Page& page, const Rect& area) const;
    void add_streak(Page& page, Rect area) const;
    void add_clock(Page& page, const Rect& area) const;
    void add_marks(Page& page, Rect area) const;

    Context& context_;
    const Game& game_;
    Nickname player_;
    std::size_t hands_ = game_.history().size();
    int total_ = game_.score();
    int streak_ = game_.streak();
    int last_points_ = 0;
    int last_heard_ = total_;
    Time clock_change_{};
    Seconds changed_at_ = engine::long_ago;
    engine::Tween score_{static_cast<float>(total_)};
};

} // namespace twentyfour
