#pragma once

#include "rules/card_list.hpp"
#include "scenes/context.hpp"
#include "scenes/solver/problem.hpp"
#include "stage/line_editor.hpp"
#include "ui/button.hpp"

namespace twentyfour {

/// Where a problem is put together: the table, tiles for the mouse, fields for the numbers and the target, and its
/// rules. The fields' text is the truth, and the table shows the last of it that could be read.
class ProblemForm {
public:
    ProblemForm(Context& context, const Puzzle& puzzle);

    /// Typing and editing go to the active field, and Tab to the other.
    bool handle(const engine::Event& event);
    void add_table(Page& page, const Rect& area);
    /// The tiles, the fields and the rules.
    void add_inputs(Page& page, const Rect& area);
    static float inputs_height(const Page& page) { return page.is_wide() ? 172 : 296; }

    void set_deck(Deck deck);
    void clear();

    const Problem& problem() const { return problem_; }
    /// What is wrong with the text, in words. Too few cards are no fault: more may be coming.
    std::optional<std::string> refusal() const;
    bool is_complete() const { return problem_.cards.size() >= min_operands && !refusal(); }

private:
    enum class Entry { Cards, LargeNumber, Target };

    void add_fields(Page& page, const Rect& area);
    void add_rules(Page& page, const Rect& area);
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
    Problem problem_;
    std::optional<ListFault> fault_;
    engine::LineEditor numbers_;
    engine::LineEditor target_;
    Entry entry_ = Entry::Cards;

    // For each place on the table.
    std::array<Suit, max_operands> suits_{Suit::Spades,   Suit::Hearts, Suit::Clubs,
                                          Suit::Diamonds, Suit::Hearts, Suit::Spades};
    std::array<Seconds, max_operands> laid_at_{};
};

} // namespace twentyfour
