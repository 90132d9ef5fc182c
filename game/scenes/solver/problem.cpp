#include "scenes/solver/problem.hpp"

#include "solver/difficulty.hpp"
#include "table/card_art.hpp"

namespace twentyfour {

std::vector<int> numbers_of(const Problem& problem) {
    std::vector<int> numbers;
    numbers.reserve(problem.cards.size());
    for (const ProblemCard& card : problem.cards) {
        numbers.push_back(static_cast<int>(card.value.numerator()));
    }
    return numbers;
}

std::string to_text(const ProblemCard& card) {
    return card.face ? std::string(to_text(card.face->rank)) : to_text(card.value);
}

bool is_standard(const Problem& problem) {
    return is_standard(problem.cards.size(), problem.goal);
}

std::optional<Puzzle> as_puzzle(const Problem& problem) {
    Puzzle puzzle{{}, {problem.deck, problem.cards.size(), problem.goal}};
    for (const ProblemCard& card : problem.cards) {
        if (!card.face) {
            return std::nullopt;
        }
        puzzle.cards.push_back(*card.face);
    }
    return puzzle.variant.is_in_range() && problem.goal.target != any_target ? std::optional(puzzle) : std::nullopt;
}

Point place_in_row(const Rect& table, float pitch, std::size_t place, std::size_t count) {
    return table.center() + Point{pitch * (static_cast<float>(place) - static_cast<float>(count - 1) / 2), 0};
}

void draw_problem_card(const Canvas& canvas, const ProblemCard& card, Deck deck, float width, Point center, Seconds age,
                       const engine::Pose& pose) {
    if (const float shown = engine::progress(age - 0.08, 0.12); shown > 0) {
        canvas.faded(shown).image(card.face ? card_face(canvas, *card.face, deck, width)
                                            : value_card(canvas, card.value, card.origin, width),
                                  center, pose);
    } else if (card.face) {
        prepare_card_face(canvas, *card.face, width);
    }
}

void draw_card_glow(const Canvas& canvas, float width, Point center) {
    canvas.box(Rect::around(center, {width, width * card_proportion}).inset(-4),
               {.fill = theme::gold, .radius = 14, .blur = 14});
}

} // namespace twentyfour
