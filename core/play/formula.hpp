#pragma once

#include "judge/verdict.hpp"
#include "rules/expression.hpp"

namespace twentyfour {

/// One thing drawn in the formula bar.
struct Piece {
    enum class Kind : std::uint8_t { ClickedCard, TypedNumber, TypedLetter, Operator, Bracket, Other };

    Kind kind = Kind::Other;
    std::string text;                ///< What the judge reads: "K", "12", "*", "(".
    std::optional<std::size_t> card; ///< The place in the hand of the card it uses. Drawn as a small card if set.
    Operator op = Operator::Add;     ///< For an operator.

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// An answer being put together by clicking and typing, freely mixed. Edits happen at the caret.
/// Each edit returns whether it was made; one that is refused changes nothing.
class Formula {
public:
    /// In characters. The longest answer without spare brackets has 20.
    static constexpr std::size_t max_length = 40;

    explicit Formula(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

    /// Refused if that card is used. A clicked card never joins its neighbours into one number.
    bool click_card(std::size_t place);
    /// For keys and tiles alike. Digits join, so 1 then 2 is 12, unless a space comes between.
    bool type(std::string_view text);
    /// Like type, but drops an ending "=", with or without the target.
    bool paste(std::string_view text);
    /// Removes the piece before the caret, or the last digit of a typed number.
    bool take_back();
    bool clear();

    /// The caret is the number of pieces before it. Both keep it within the formula.
    void set_caret(std::size_t caret);
    void move_caret(int by);

    [[nodiscard]] std::size_t caret() const { return caret_; }
    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] bool empty() const { return pieces_.empty(); }
    [[nodiscard]] bool is_used(std::size_t place) const;

    /// The answer to submit.
    [[nodiscard]] std::string text() const;
    /// The pieces, from `begin` up to `end`, that a mark of the judge's on text() covers.
    /// An empty mark gives an empty range, at the gap where something is missing.
    [[nodiscard]] Span pieces_under(Span mark) const;
    /// What would close the brackets that are still open, if the formula could end here. Otherwise nothing.
    [[nodiscard]] std::string closers() const;
    /// What it makes with those. Empty if it cannot end here, so that "7 − = 7" is never shown.
    [[nodiscard]] std::optional<Rational> value() const;

private:
    bool type_all(std::u32string_view characters);
    void type_one(char32_t character);
    void insert(Piece piece);
    void match_typed_cards();
    [[nodiscard]] bool may_end_here() const;
    [[nodiscard]] bool has_space_before(std::size_t index) const;
    [[nodiscard]] std::size_t length() const;

    Puzzle puzzle_;
    std::vector<Piece> pieces_;
    std::size_t caret_ = 0;
    bool after_space_ = false;
};

} // namespace twentyfour
