#pragma once

#include "rules/deck.hpp"
#include "rules/rational.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

/// A card on the solver's table: one of the deck, a plain number, or the result of a step.
struct PuzzleCard {
    Rational value;
    std::optional<Card> face;
    /// The sum that made it, if one did.
    std::string origin;

    friend bool operator==(const PuzzleCard&, const PuzzleCard&) = default;
};

struct Puzzle {
    std::vector<PuzzleCard> cards;
    Deck deck = Deck::Standard;
    int target = standard_target;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

std::vector<int> numbers_of(const Puzzle& puzzle);

/// As it would be typed: "K" or "50".
std::string to_text(const PuzzleCard& card);

/// Four cards and 24: the only puzzles that have stars and techniques.
bool is_standard(const Puzzle& puzzle);

/// The middle of the card at `place` in a row of `count`, centred in `table`.
Point place_in_row(const Rect& table, float pitch, std::size_t place, std::size_t count);

/// Fades a card in as `age` grows. Its first moments go to preparing its face, so that no frame has to.
void draw_puzzle_card(const Canvas& canvas, const PuzzleCard& card, Deck deck, float width, Point center, Seconds age,
                      const engine::Pose& pose = {});

/// The gold light under a card that is singled out.
void draw_card_glow(const Canvas& canvas, float width, Point center);

} // namespace twentyfour
