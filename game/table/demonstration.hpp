#pragma once

#include "table/card_table.hpp"

namespace twentyfour {

/// Plays a solution on the cards of a table, one merge at a time.
class Demonstration {
public:
    /// `table` must hold the cards of `puzzle`, and outlive this.
    Demonstration(Ui& ui, CardTable& table, const Puzzle& puzzle, const Expression& solution);

    void update();
    /// Of `steps(solution)`: the one that is being shown.
    std::size_t step() const { return (beats_ - 1) / 2; }
    bool is_over() const { return beats_ == 2 * steps_.size(); }
    /// That step in figures, on the card that it makes.
    void lay_out(Page& page, const TableLayout& layout) const;

private:
    void beat();

    Ui& ui_;
    CardTable& table_;
    MergeBoard board_;
    std::vector<Step> steps_;
    std::vector<MergeBoard::Merge> merges_;
    /// Each step has two: its cards are singled out, and then they merge.
    std::size_t beats_ = 0;
    Seconds beat_at_ = 0;
};

} // namespace twentyfour
