#pragma once

#include "rules/card_list.hpp"
#include "scenes/context.hpp"
#include "scenes/solver/puzzle.hpp"
#include "stage/line_editor.hpp"
#include "ui/button.hpp"

namespace twentyfour {

/// Where a puzzle is put together: the table, a row of tiles for the mouse, and fields for the numbers and the target.
/// The fields' text is the truth, and the table shows the last of it that could be read.
class PuzzleForm {
public:
    PuzzleForm(Context& context, std::span<const Card> cards, Deck deck);

    /// Typing and editing go to the active field, and Tab to the other.
    bool handle(const engine::Event& event);
    /// Takes what it needs from the top of `area`.
    void lay_out(Page& page, Rect& area);

    void set_deck(Deck deck);
    void clear();

    const Puzzle& puzzle() const { return puzzle_; }
    /// What is wrong with the text, in words. Too few cards are no fault: more may be coming.
    std::optional<std::string> refusal() const;
    bool is_complete() const { return puzzle_.cards.size() >= min_operands && !refusal(); }

private:
    enum class Entry { Cards, LargeNumber, Target };

    void add_table(Page& page, const Rect& area);
    void add_fields(Page& page, Rect area);
    std::vector<Button> rank_tiles();
    std::vector<Button> digit_tiles();

    engine::LineEditor& editor() { return entry_ == Entry::Target ? target_ : numbers_; }
    void turn_to(Entry entry);
    /// Replaces the text with the table's cards, followed by `more`.
    void rewrite(std::string_view more = {});
    void remove(std::size_t place);
    void read();
    void lay_cards(std::span<const Operand> operands);

    Context& context_;
    Puzzle puzzle_;
    std::optional<ListFault> fault_;
    engine::LineEditor numbers_;
    engine::LineEditor target_{std::to_string(standard_target)};
    Entry entry_ = Entry::Cards;

    // For each place on the table.
    std::array<Suit, max_operands> suits_{Suit::Spades,   Suit::Hearts, Suit::Clubs,
                                          Suit::Diamonds, Suit::Hearts, Suit::Spades};
    std::array<Seconds, max_operands> laid_at_{};
};

} // namespace twentyfour
