#pragma once

#include "play/formula.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

std::string operator_icon(Operator op);

/// The two parts of a formula bar: for the formula, and for what it makes.
std::array<Rect, 2> formula_and_value(const Rect& bar);

/// A formula laid out in a row, with small cards for its cards. It shrinks to fit.
class FormulaStrip {
public:
    /// Where a card that has just been used comes from, and how far it has flown, from 0 to 1.
    struct Flight {
        Point from;
        float progress = 1;
    };

    /// A bracket that is not in the formula, shown at one of its gaps.
    struct Ghost {
        std::size_t gap = 0;
        std::string text;
        /// It is advice, and not merely implied.
        bool is_urged = false;
    };

    FormulaStrip(const engine::Typesetter& typesetter, std::vector<Piece> pieces, const Puzzle& puzzle,
                 const Rect& area, engine::Align align = engine::Align::Left, const std::vector<Ghost>& ghosts = {});
    /// For a formula that is already written, such as a solution.
    FormulaStrip(const engine::Typesetter& typesetter, std::string_view text, const Puzzle& puzzle, const Rect& area,
                 engine::Align align = engine::Align::Left);

    /// What the pieces in `span` cover; for an empty span, a sliver at that gap.
    Rect bounds(Span span) const;
    Rect bounds() const { return row_; }
    /// The gap between pieces that is nearest to `x`.
    std::size_t gap_near(float x) const;

    /// Draws the eye to every bracket.
    void urge_brackets() { urges_brackets_ = true; }

    /// `flights` are by place in the hand. With none, every card is at rest.
    void draw(const Canvas& canvas, std::span<const Flight> flights = {}) const;

private:
    std::vector<Piece> pieces_;
    Puzzle puzzle_;
    Rect row_;
    /// One more than there are pieces.
    std::vector<float> gaps_;
    std::vector<Rect> places_;
    std::vector<std::pair<Rect, Ghost>> ghosts_;
    bool urges_brackets_ = false;
};

} // namespace twentyfour
