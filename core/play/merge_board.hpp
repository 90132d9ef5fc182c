#pragma once

#include "rules/variant.hpp"

namespace twentyfour {

/// Answering without brackets: pick a card, an operator and a card, and the two become one, in the second one's slot.
///
/// The merged card stays selected, so a chain of four takes seven picks, and no four more than nine. Picking the
/// selected card keeps it selected, so a player who always picks all three gets the same result.
class MergeBoard {
public:
    /// A card on the board. It is still the dealt card while its expression is a number.
    struct Pile {
        Rational value;
        Expression expression;
    };
    using Slots = std::vector<std::optional<Pile>>;

    enum class Pick : std::uint8_t {
        Refused,      ///< The slot is empty.
        Selected,     ///< The card is now the left-hand side.
        DivideByZero, ///< Refused; the selection and the operator stay.
        Fraction,     ///< Refused in the same way, where steps must be whole.
        Negative,
        Merged,
        Solved,    ///< The last merge made the target: submit answer().
        WrongValue ///< The last merge made something else. It stays, to be undone.
    };

    struct Merge {
        std::size_t from = 0;
        std::size_t into = 0;
    };

    explicit MergeBoard(const Puzzle& puzzle);

    Pick pick_card(std::size_t slot);
    /// All three picks at once, leaving the result in `into`, which is one of the two slots.
    Pick join(std::size_t left, Operator op, std::size_t right, std::size_t into);
    /// Replaces any operator picked before. Refused unless the puzzle allows it, a card is selected and there is
    /// another.
    bool pick_operator(Operator op);
    /// Takes back a waiting operator if there is one, else the last merge, else the selection. False if there is none.
    bool undo();
    /// Back to the dealt cards.
    void clear();

    [[nodiscard]] const Slots& slots() const { return slots_; }
    [[nodiscard]] std::optional<std::size_t> selected() const { return selected_; }
    [[nodiscard]] std::optional<Operator> waiting_operator() const { return operator_; }
    [[nodiscard]] std::optional<Merge> last_merge() const;
    [[nodiscard]] std::size_t merge_count() const { return history_.size(); }
    /// Whether nothing has been picked.
    [[nodiscard]] bool empty() const { return history_.empty() && !selected_; }

    /// The slot that typing a whole number picks: the selected card if that will do, but never as its own partner.
    [[nodiscard]] std::optional<std::size_t> slot_showing(std::string_view digits) const;
    /// Whether `digits` are such a number, or the start of one.
    [[nodiscard]] bool starts_a_card(std::string_view digits) const;

    /// What is on the board, for a hint.
    [[nodiscard]] std::vector<Rational> position() const;
    /// The formula so far in ASCII, its parts separated by commas and the selected one last: "1+2, (3+5)*".
    [[nodiscard]] std::string text() const;
    /// The answer to submit, once one card is left and it is the target.
    [[nodiscard]] std::optional<std::string> answer() const;

    /// Whether one card is left.
    [[nodiscard]] bool is_finished() const { return history_.size() + 1 == slots_.size(); }

private:
    struct Past {
        Slots slots;
        Merge merge;
    };

    /// The card's digits, or nothing if typing cannot pick it now.
    [[nodiscard]] std::string digits_at(std::size_t slot) const;

    Goal goal_;
    Slots slots_;
    std::optional<std::size_t> selected_;
    std::optional<Operator> operator_;
    std::vector<Past> history_;
};

} // namespace twentyfour
