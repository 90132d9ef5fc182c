#pragma once

#include "rules/expression.hpp"
#include "scenes/context.hpp"
#include "scenes/solver/problem.hpp"

namespace twentyfour {

/// One solution worked out on the cards. They lie in the order of its formula, so each step joins two neighbours.
class Playback {
public:
    Playback(Context& context, const Problem& problem, const Expression& solution);

    /// Goes through the steps that are left by itself, or through all of them if none is.
    void play();
    void pause() { next_step_at_.reset(); }
    void step_on();
    void step_back();
    void update();

    bool is_playing() const { return next_step_at_.has_value(); }
    bool is_at_start() const { return done_ == 0; }
    bool is_at_end() const { return done_ == steps_.size(); }

    /// The cards, and under them the latest step in words.
    void lay_out(Page& page, Rect area) const;

private:
    void advance();
    void add_caption(Page& page, const Rect& area) const;
    void draw_cards(const Canvas& canvas, const Rect& table) const;

    Context& context_;
    Deck deck_;
    Expression solution_;
    std::vector<Step> steps_;
    /// For each step, the place of the left one of its two cards.
    std::vector<std::size_t> places_;
    /// The cards before each step, and after the last.
    std::vector<std::vector<ProblemCard>> rows_;

    std::size_t done_ = 0;
    Seconds laid_at_ = context_.now();
    Seconds stepped_at_ = engine::long_ago;
    std::optional<Seconds> next_step_at_;
};

} // namespace twentyfour
