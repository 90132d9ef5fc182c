#include "table/formula_strip.hpp"

#include "table/card_art.hpp"

#include <numeric>

namespace twentyfour {
namespace {

/// Of the row's height, on each side of a piece.
constexpr float margin = 0.06F;

TextStyle style_at(float height) {
    return theme::figure({.height = height * 0.69F}).centered();
}

std::vector<Piece> pieces_of(std::string_view text, const Puzzle& puzzle) {
    Formula formula(puzzle);
    formula.paste(text);
    return formula.pieces();
}

} // namespace

std::string operator_icon(Operator op) {
    constexpr std::array names{"plus", "minus", "times", "divide"};
    return names.at(static_cast<std::size_t>(op));
}

std::array<Rect, 2> formula_and_value(const Rect& bar) {
    const auto [formula, value] =
        columns(bar.inset(bar.height * 0.26F, bar.height * 0.13F), 0, Share{}, bar.height * 1.4F);
    return {formula, value.centered({value.width, bar.height * 0.48F})};
}

FormulaStrip::FormulaStrip(const engine::Typesetter& typesetter, std::vector<Piece> pieces, const Puzzle& puzzle,
                           const Rect& area, engine::Align align)
    : pieces_(std::move(pieces)), puzzle_(puzzle) {
    // In heights of the row, so that they hold at any size.
    std::vector<float> widths;
    for (const Piece& piece : pieces_) {
        float width = 0.62F;
        if (piece.card) {
            width = puzzle.values()[*piece.card] >= 10 ? 1.1F : 0.9F;
        } else if (piece.kind != Piece::Kind::Operator) {
            width = typesetter.width(piece.text, style_at(area.height)) / area.height + 0.04F;
        }
        widths.push_back(width + 2 * margin);
    }
    const float total = std::accumulate(widths.begin(), widths.end(), 0.F);
    const float height = std::floor(std::min(area.height, area.width / std::max(total, 1.F)));
    row_ = area.centered({total * height, height});
    if (align == engine::Align::Left) {
        row_.x = area.x;
    }
    gaps_.push_back(row_.x);
    for (const float width : widths) {
        gaps_.push_back(gaps_.back() + width * height);
    }
}

FormulaStrip::FormulaStrip(const engine::Typesetter& typesetter, std::string_view text, const Puzzle& puzzle,
                           const Rect& area, engine::Align align)
    : FormulaStrip(typesetter, pieces_of(text, puzzle), puzzle, area, align) {}

Rect FormulaStrip::bounds(Span span) const {
    const float left = gaps_[std::min(span.begin, pieces_.size())];
    return {left, row_.y, gaps_[std::min(span.end, pieces_.size())] - left, row_.height};
}

std::size_t FormulaStrip::gap_near(float x) const {
    return std::ranges::min_element(gaps_, {}, [&](float gap) { return std::abs(gap - x); }) - gaps_.begin();
}

void FormulaStrip::draw(const Canvas& canvas, std::span<const Flight> flights) const {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const Piece& piece = pieces_[index];
        const Rect place = bounds({index, index + 1}).inset(row_.height * margin, 0);
        if (piece.card) {
            const Card card = puzzle_.cards[*piece.card];
            const Flight flight = flights.empty() ? Flight{} : flights[*piece.card];
            const float left = 1 - engine::ease_out(flight.progress);
            draw_small_card(canvas, place.moved((flight.from - place.center()) * left),
                            std::to_string(value_of(card.rank, puzzle_.variant.deck)), card.suit,
                            {.scale = 1 + 0.7F * left});
        } else if (piece.kind == Piece::Kind::Operator) {
            canvas.sprite("icons/" + operator_icon(piece.op), place, theme::gold);
        } else {
            canvas.text(piece.text, place.inset(-8, 0), style_at(row_.height));
        }
    }
}

} // namespace twentyfour
