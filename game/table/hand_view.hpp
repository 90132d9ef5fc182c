#pragma once

#include "play/event.hpp"
#include "table/answer_pad.hpp"
#include "table/celebration.hpp"
#include "table/demonstration.hpp"
#include "table/solution_panel.hpp"
#include "table/trailing_keys.hpp"
#include "ui/dialog.hpp"

namespace twentyfour {

/// One hand from its deal to its end, on every screen where hands are answered: the cards, answering, and then the
/// celebration or the solution. Its scene says what has happened, and it scores nothing.
class HandView {
public:
    using Submit = std::function<void(const std::string& answer)>;

    HandView(Ui& ui, const Manner& manner, TableLayout::Header header, Submit submit);
    HandView(const HandView&) = delete;
    HandView& operator=(const HandView&) = delete;

    /// Quickly, if the player has not waited for the last hand's ending.
    void deal(const Puzzle& puzzle);
    /// Celebrates a right answer given at this screen.
    void celebrate(HandEnding ending, Cheer cheer);
    /// Shows a solution, or the answer with which someone else has taken the hand.
    void explain(HandEnding ending);
    /// In place of either, for a scene that is about to deal again: the ending plays over the next hand.
    void end_in_passing(const HandEnding& ending, Cheer cheer);

    /// Must see every event first. True for the rest of an "=24" that was typed out, which is no new input.
    bool is_trailing(const engine::Event& event);
    void update();

    AnswerPad& pad() { return pad_; }
    const AnswerPad& pad() const { return pad_; }
    CardTable& table() { return pad_.table(); }
    const CardTable& table() const { return pad_.table(); }
    bool has_ended() const { return ending_.has_value(); }
    /// Whether a celebration has been cut short, or is over with the player's fingers at rest, so that the next hand
    /// may come.
    bool has_celebrated() const;

    TableLayout layout(const Page& page) const { return {page, header_}; }
    /// The cards with the pad or, once the hand has ended, with its ending.
    void lay_out(Page& page, AnswerPad::Options options = {});
    /// After `lay_out`, points at the cards and the sign of a hint that is about the pad's position.
    void point_out(Page& page, const Hint& hint, Seconds age) const;
    /// After `lay_out`, lets a tap or Space cut a celebration short.
    void offer_to_go_on(Page& page);
    /// Plays the solution on the cards, if the ending shows any.
    void show_me();
    bool is_showing() const { return demonstration_ && !demonstration_->is_over(); }
    /// One that does that, or none.
    std::vector<Button> show_me_buttons();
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
    /// What is left of the last hand while the next is answered.
    struct Passing {
        std::string note;
        std::optional<Cheer> cheer;
        Seconds at = engine::long_ago;
    };

    Ui& ui_;
    TableLayout::Header header_;
    Submit submit_;
    AnswerPad pad_;
    TrailingKeys trailing_keys_;
    std::optional<HandEnding> ending_;
    Seconds ended_at_ = engine::long_ago;
    std::optional<Cheer> cheer_;
    std::optional<Remedy> remedy_;
    std::optional<Demonstration> demonstration_;
    Passing passing_;
    bool is_cut_short_ = false;
};

} // namespace twentyfour
