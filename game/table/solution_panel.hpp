#pragma once

#include "coach/hand_record.hpp"
#include "solver/difficulty.hpp"
#include "table/table_layout.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// How a hand has ended.
struct HandEnding {
    Outcome outcome = Outcome::Passed;
    std::string headline;
    /// The formula that was given, if there was one.
    std::string answer;
    /// For a miss. Empty if the cards have no solution.
    std::optional<Appraisal> appraisal;
};

/// The lesson of a missed hand: what happened, then a solution with its technique, step by step as `age` grows.
void add_solution_panel(Page& page, const Ui& ui, const TableLayout& layout, const Puzzle& puzzle,
                        const HandEnding& ending, Seconds age);

/// The same place after a right answer: the headline, and the formula if there was one.
void add_right_answer(Page& page, const Ui& ui, const TableLayout& layout, const Puzzle& puzzle,
                      const HandEnding& ending, Seconds age);

} // namespace twentyfour
