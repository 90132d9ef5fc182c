#pragma once

#include "coach/hand_record.hpp"
#include "solver/difficulty.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// The lesson of a missed hand.
struct Explanation {
    Outcome outcome = Outcome::Passed;
    std::string headline;
    /// The player's own formula, if there was one.
    std::string answer;
    Hand cards;
    Deck deck = Deck::Standard;
    /// Empty if the cards have no solution.
    std::optional<Appraisal> appraisal;
};

/// What happened, then a solution with its technique, step by step as `age` grows.
void add_solution_panel(Page& page, const Ui& ui, const Rect& area, const Explanation& explanation, Seconds age);

/// The same place after a right answer: `headline`, and the formula that made 24 if there was one.
void add_right_answer(Page& page, const Ui& ui, const Rect& area, std::string_view headline, const HandRecord& hand,
                      Seconds age);

} // namespace twentyfour
