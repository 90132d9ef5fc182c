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
    /// What a wrong formula made.
    std::optional<Rational> value;
    bool shows_level = true;
};

/// The way that is shown for a miss: the answer itself if brackets would mend it, or else the appraisal's.
struct Remedy {
    Expression way;
    bool is_own_answer = false;
};
std::optional<Remedy> remedy_for(const Puzzle& puzzle, const HandEnding& ending);

/// The lesson of a missed hand: what the player gave, and then the remedy, step by step as `age` grows.
/// `shown_step` is lit, for a Demonstration.
void add_solution_panel(Page& page, const Ui& ui, const TableLayout& layout, const Puzzle& puzzle,
                        const HandEnding& ending, const std::optional<Remedy>& remedy, Seconds age,
                        std::optional<std::size_t> shown_step);

/// The same place after a right answer: the headline, and the formula if there was one.
void add_right_answer(Page& page, const Ui& ui, const TableLayout& layout, const Puzzle& puzzle,
                      const HandEnding& ending, Seconds age);

} // namespace twentyfour
