#pragma once

#include "table/answer_pad.hpp"
#include "table/solution_panel.hpp"
#include "table/trailing_keys.hpp"
#include "ui/dialog.hpp"

namespace twentyfour {

/// One hand from its deal to its end, on every screen where hands are answered: the cards, answering, and then the
/// celebration or the solution. Its scene says what has happened, and it judges nothing.
class HandView {
public:
    using Submit = std::function<void(const std::string& answer)>;

    HandView(Ui& ui, AnswerStyle style, TableLayout::Header header, Submit submit);
    HandView(const HandView&) = delete;
    HandView& operator=(const HandView&) = delete;

    void deal(const Puzzle& puzzle);
    /// Celebrates a right answer given at this screen, higher the longer its `streak`.
    void celebrate(HandEnding ending, int streak);
    /// Shows a solution, or the answer with which someone else has taken the hand.
    void explain(HandEnding ending);

    /// Must see every event first. True for the rest of an "=24" that was typed out, which is no new input.
    bool is_trailing(const engine::Event& event) { return trailing_keys_.continue_ending(event, ui_.now()); }
    void update() { pad_.table().update(); }

    AnswerPad& pad() { return pad_; }
    const AnswerPad& pad() const { return pad_; }
    CardTable& table() { return pad_.table(); }
    const CardTable& table() const { return pad_.table(); }
    bool has_ended() const { return ending_.has_value(); }
    /// Whether a celebration is over and the player's fingers are at rest, so that the next hand may come.
    bool has_celebrated() const;

    TableLayout layout(const Page& page) const { return {page, header_}; }
    /// The cards with the pad or, once the hand has ended, with its ending.
    void lay_out(Page& page, const AnswerPad::Options& options = {});
    /// The cards alone, which cannot be picked.
    void lay_out_cards(Page& page, bool face_up) const;
    /// The same, with `question` in the pad's place.
    void lay_out_question(Page& page, bool face_up, const Question& question) const;

    struct Buttons {
        /// Pauses or leaves. A small page has it in the corner, as its icon alone.
        Button back;
        /// A small page has room for the last at most, and should offer them while it is paused. Their keys work.
        std::vector<Button> extras;
        std::vector<Button> actions;
    };
    void add_buttons(Page& page, Buttons buttons) const;

private:
    Ui& ui_;
    TableLayout::Header header_;
    Submit submit_;
    AnswerPad pad_;
    TrailingKeys trailing_keys_;
    std::optional<HandEnding> ending_;
    bool is_celebrating_ = false;
    Seconds ended_at_ = engine::long_ago;
};

} // namespace twentyfour
