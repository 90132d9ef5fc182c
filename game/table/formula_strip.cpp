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

void draw_urged(const Canvas& canvas, const Rect& place, std::string_view bracket) {
    const Rect plate = place.inset(-place.height * 0.03F);
    canvas.box(plate, {.fill = theme::gold.faded(0.7F), .radius = 6, .blur = 8});
    canvas.box(plate, {theme::bright_gold, theme::deep_gold, 6});
    canvas.text(bracket, place.inset(-8, 0).moved({0, -place.height * 0.04F}),
                style_at(place.height).colored(theme::umber));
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
                           const Rect& area, engine::Align align, const std::vector<Ghost>& ghosts)
    : pieces_(std::move(pieces)), puzzle_(puzzle) {
    // In heights of the row, so that they hold at any size.
    constexpr float ghost_width = 0.42F;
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
    const float total = std::accumulate(widths.begin(), widths.end(), ghost_width * static_cast<float>(ghosts.size()));
    const float height = std::floor(std::min(area.height, area.width / std::max(total, 1.F)));
    row_ = area.centered({total * height, height});
    if (align == engine::Align::Left) {
        row_.x = area.x;
    }
    Rect rest = row_;
    for (std::size_t gap = 0; gap <= pieces_.size(); ++gap) {
        gaps_.push_back(rest.x);
        for (const Ghost& ghost : ghosts) {
            if (ghost.gap == gap) {
                ghosts_.emplace_back(rest.cut_left(ghost_width * height), ghost);
            }
        }
        if (gap < pieces_.size()) {
            places_.push_back(rest.cut_left(widths[gap] * height).inset(height * margin, 0));
        }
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
        const Rect place = places_[index];
        if (piece.card) {
            const Card card = puzzle_.cards[*piece.card];
            const Flight flight = flights.empty() ? Flight{} : flights[*piece.card];
            const float left = 1 - engine::ease_out(flight.progress);
            draw_small_card(canvas, place.moved((flight.from - place.center()) * left),
                            std::to_string(value_of(card.rank, puzzle_.variant.deck)), card.suit,
                            {.scale = 1 + 0.7F * left});
        } else if (piece.kind == Piece::Kind::Operator) {
            canvas.sprite("icons/" + operator_icon(piece.op), place, theme::gold);
        } else if (urges_brackets_ && piece.kind == Piece::Kind::Bracket) {
            draw_urged(canvas, place, piece.text);
        } else {
            canvas.text(piece.text, place.inset(-8, 0), style_at(row_.height));
        }
    }
    for (const auto& [place, ghost] : ghosts_) {
        if (ghost.is_urged) {
            draw_urged(canvas, place.inset(row_.height * margin, 0), ghost.text);
        } else {
            canvas.text(ghost.text, place.inset(-8, 0), style_at(row_.height).colored(theme::quiet.faded(0.45F)));
        }
    }
}

} // namespace twentyfour
