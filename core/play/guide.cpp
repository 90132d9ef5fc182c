#include "play/guide.hpp"

#include "solver/hint.hpp"
#include "solver/teaching.hpp"

namespace twentyfour {
namespace {

std::optional<Step> next_step(const MergeBoard& board, const Puzzle& puzzle, const Expression& way) {
    const std::vector<Step> working = steps(way);
    const HandValues values = puzzle.values();
    std::vector<Rational> expected(values.begin(), values.end());
    for (const Step& step : std::span(working).first(board.merge_count())) {
        expected.erase(std::ranges::find(expected, step.left));
        *std::ranges::find(expected, step.right) = step.result;
    }
    const std::vector<Rational> position = board.position();
    if (board.is_finished()) {
        return std::nullopt;
    }
    if (std::ranges::is_permutation(position, expected)) {
        return working[board.merge_count()];
    }
    const std::optional<Hints> hints = hints_for(position, plainest_goal(position, puzzle.goal()));
    return hints ? std::optional(hints->first.step) : std::nullopt;
}

} // namespace

std::optional<Tap> next_tap(const Formula& formula, const Puzzle& puzzle, const Expression& way) {
    Formula whole(puzzle);
    whole.paste(to_text(way));
    const HandValues values = puzzle.values();
    const auto is_alike = [&](const Piece& one, const Piece& other) {
        return one.card && other.card ? values[*one.card] == values[*other.card] : one.text == other.text;
    };
    const auto [written, next] = std::ranges::mismatch(formula.pieces(), whole.pieces(), is_alike);
    if (written != formula.pieces().end()) {
        return std::nullopt;
    }
    if (next == whole.pieces().end()) {
        return Tap{Tap::Kind::Equals};
    }
    if (next->kind == Piece::Kind::Operator) {
        return Tap{.kind = Tap::Kind::Sign, .op = next->op};
    }
    for (std::size_t card = 0; next->card && card < values.size(); ++card) {
        if (values[card] == values[*next->card] && !formula.is_used(card)) {
            return Tap{.card = card};
        }
    }
    return Tap{next->text == "(" ? Tap::Kind::Open : Tap::Kind::Close};
}

Tap next_tap(const MergeBoard& board, const Puzzle& puzzle, const Expression& way) {
    std::optional<Step> step = next_step(board, puzzle, way);
    if (!step) {
        return {Tap::Kind::Undo};
    }
    const MergeBoard::Slots& slots = board.slots();
    const auto other_card_worth = [&](Rational value) {
        std::size_t slot = 0;
        while (!slots.at(slot) || slots[slot]->value != value || slot == board.selected()) {
            ++slot;
        }
        return Tap{.card = slot};
    };
    const auto holds = [&](Rational value) { return board.selected() && slots[*board.selected()]->value == value; };
    if (holds(step->right) && (step->op == Operator::Add || step->op == Operator::Multiply)) {
        std::swap(step->left, step->right);
    }
    if (!holds(step->left)) {
        return board.waiting_operator() ? Tap{Tap::Kind::Undo} : other_card_worth(step->left);
    }
    return board.waiting_operator() == step->op ? other_card_worth(step->right)
                                                : Tap{.kind = Tap::Kind::Sign, .op = step->op};
}

} // namespace twentyfour
