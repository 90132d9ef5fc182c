#include "table/hand_view.hpp"

#include "table/celebration.hpp"
#include "ui/button_row.hpp"

namespace twentyfour {

HandView::HandView(Ui& ui, AnswerStyle style, TableLayout::Header header, Submit submit)
    : ui_(ui), header_(header), submit_(std::move(submit)),
      pad_(ui, style, [this](const std::string& answer, bool by_equals_key) {
          // Nothing is missing from an answer to cards that cannot be seen yet.
          if (!answer.empty() || table().is_face_up()) {
              trailing_keys_.note_submission(ui_.now(), by_equals_key, pad_.puzzle().goal().target);
              submit_(answer);
          }
      }) {}

void HandView::deal(const Puzzle& puzzle) {
    ending_.reset();
    is_celebrating_ = false;
    pad_.deal(puzzle);
}

void HandView::celebrate(HandEnding ending, int streak) {
    ending_ = std::move(ending);
    ended_at_ = ui_.now();
    is_celebrating_ = true;
    table().dim();
    chime(ui_, streak);
}

void HandView::explain(HandEnding ending) {
    pad_.clear(); // The solution is read against the dealt cards.
    if (ending.outcome != Outcome::Passed) {
        table().shake();
        ui_.play(ending.outcome == Outcome::TimedOut || is_right(ending.outcome) ? "timeout" : "wrong");
    }
    ending_ = std::move(ending);
    ended_at_ = ui_.now();
}

bool HandView::has_celebrated() const {
    return is_celebrating_ && ui_.now() - ended_at_ >= celebration_time && trailing_keys_.is_quiet(ui_.now());
}

void HandView::lay_out(Page& page, const AnswerPad::Options& options) {
    const TableLayout places = layout(page);
    prepare_celebration(page, places.cards);
    if (!ending_) {
        pad_.lay_out(page, places, options);
        return;
    }
    const Puzzle& puzzle = pad_.puzzle();
    const Seconds age = ui_.now() - ended_at_;
    lay_out_cards(page, true);
    (is_right(ending_->outcome) ? add_right_answer : add_solution_panel)(page, ui_, places, puzzle, *ending_, age);
    if (is_celebrating_) {
        add_celebration(page, ui_, places.cards, age,
                        ending_->outcome == Outcome::Right ? std::optional(puzzle.goal().target) : std::nullopt);
    }
}

void HandView::lay_out_cards(Page& page, bool face_up) const {
    if (face_up) {
        table().lay_out(page, layout(page), {});
    } else {
        table().lay_out_face_down(page, layout(page));
    }
}

void HandView::lay_out_question(Page& page, bool face_up, const Question& question) const {
    lay_out_cards(page, face_up);
    add_question(page, ui_, layout(page).panel, question);
}

void HandView::add_buttons(Page& page, Buttons buttons) const {
    TableLayout places = layout(page);
    std::vector<Button> left;
    if (page.is_wide()) {
        left = std::move(buttons.extras);
        buttons.back.icon.clear();
        left.insert(left.begin(), buttons.back);
    } else {
        buttons.back.label.clear();
        add_button(page, ui_, places.corner, buttons.back);
        if (!buttons.extras.empty() && !buttons.actions.empty() && buttons.actions.size() < 3) {
            left = {buttons.extras.back()};
            buttons.extras.pop_back();
        }
        for (const Button& extra : buttons.extras) {
            add_shortcut(page, ui_, extra);
        }
    }
    ButtonRow(page, places.buttons, 0, left, buttons.actions).add_to(page, ui_);
}

} // namespace twentyfour
