#pragma once

#include "scenes/context.hpp"
#include "scenes/pending.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

/// Shows who is playing, with their rank and their run of Dailies. A click on it changes the player.
class PlayerChip {
public:
    struct Attainments {
        int different_hands_solved = 0;
        int daily_streak = 0;
        std::optional<DailyAttempt> todays_daily;
    };

    explicit PlayerChip(Context& context) : context_(context) { refresh(); }

    /// For when its scene is back on top.
    void refresh();
    void update();
    void lay_out(Page& page, const Rect& area) const;

    const Lookup<Attainments>& attainments() const { return attainments_; }

private:
    Context& context_;
    Lookup<Attainments> attainments_;
};

} // namespace twentyfour
