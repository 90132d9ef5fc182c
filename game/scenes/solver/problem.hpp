#pragma once

#include "rules/variant.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

/// A card on the solver's table: one of the deck, a plain number, or the result of a step.
struct ProblemCard {
    Rational value;
    std::optional<Card> face;
    /// The sum that made it, if one did.
    std::string origin;

    friend bool operator==(const ProblemCard&, const ProblemCard&) = default;
};

/// What the solver is asked, which may be more than can be dealt: six cards, numbers to 99 and targets to 9,999.
struct Problem {
    std::vector<ProblemCard> cards;
    Deck deck = Deck::Standard;
    Goal goal;

    friend bool operator==(const Problem&, const Problem&) = default;
};

std::vector<int> numbers_of(const Problem& problem);

/// As it would be typed: "K" or "50".
std::string to_text(const ProblemCard& card);

/// Four cards and 24 by any means: the only problems that have stars and techniques.
bool is_standard(const Problem& problem);
/// Empty unless it could be dealt in a game.
std::optional<Puzzle> as_puzzle(const Problem& problem);

/// The middle of the card at `place` in a row of `count`, centred in `table`.
Point place_in_row(const Rect& table, float pitch, std::size_t place, std::size_t count);

/// Fades a card in as `age` grows. Its first moments go to preparing its face, so that no frame has to.
void draw_problem_card(const Canvas& canvas, const ProblemCard& card, Deck deck, float width, Point center, Seconds age,
                       const engine::Pose& pose = {});

/// The gold light under a card that is singled out.
void draw_card_glow(const Canvas& canvas, float width, Point center);

} // namespace twentyfour
