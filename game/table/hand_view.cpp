#include "table/hand_view.hpp"

#include "ui/button_row.hpp"
#include "words/wording.hpp"

#include <utility>

namespace twentyfour {

HandView::HandView(Ui& ui, const Manner& manner, TableLayout::Header header, Submit submit)
    : ui_(ui), header_(header), submit_(std::move(submit)),
      pad_(ui, manner, [this](const std::string& answer, bool by_equals_key) {
          trailing_keys_.note_submission(ui_.now(), by_equals_key, pad_.puzzle().goal().target);
          // Nothing is missing from an answer to cards that cannot be seen yet. At the brisk pace, the key or the
          // click was for the last answer, which had not waited for it.
          if (!answer.empty() || (table().is_face_up() && !pad_.is_brisk())) {
              submit_(answer);
          }
      }) {}

void HandView::deal(const Puzzle& puzzle) {
    ending_.reset();
    cheer_.reset();
    remedy_.reset();
    demonstration_.reset();
    pad_.deal(puzzle, std::exchange(is_cut_short_, false) || pad_.is_brisk() ? Pace::Brisk : Pace::Relaxed);
}

void HandView::celebrate(HandEnding ending, Cheer cheer) {
    ending_ = std::move(ending);
    ended_at_ = ui_.now();
    passing_ = {};
    cheer_ = cheer;
    table().dim();
    chime(ui_, cheer);
}

void HandView::explain(HandEnding ending) {
    pad_.clear(); // The solution is read against the dealt cards.
    if (ending.outcome != Outcome::Passed) {
        table().shake();
        ui_.play(ending.outcome == Outcome::TimedOut || is_right(ending.outcome) ? "timeout" : "wrong");
    }
    remedy_ = remedy_for(pad_.puzzle(), ending);
    ending_ = std::move(ending);
    ended_at_ = ui_.now();
    passing_ = {};
}

void HandView::end_in_passing(const HandEnding& ending, Cheer cheer) {
    const int target = pad_.puzzle().goal().target;
    if (is_right(ending.outcome)) {
        passing_ = {ui_.say(cheer.streak >= 2 ? "play.right_in_a_row" : "play.right", {{"count", cheer.streak}}), cheer,
                    ui_.now()};
        chime(ui_, cheer);
    } else {
        passing_ = {ending.appraisal ? ui_.say("play.skipped", {{"solution", display_text(ending.appraisal->easiest)},
                                                                {"target", target}})
                                     : ui_.say("play.skipped_none"),
                    std::nullopt, ui_.now()};
        ui_.play("undo");
    }
}

bool HandView::is_trailing(const engine::Event& event) {
    const bool trails = trailing_keys_.continue_ending(event, ui_.now());
    if (const std::string typed = trailing_keys_.take_mistaken();
        !typed.empty() && pad_.is_brisk() && pad_.empty() && !ending_) {
        pad_.type(typed);
    }
    return trails;
}

void HandView::update() {
    table().update();
    if (demonstration_) {
        demonstration_->update();
    }
}

bool HandView::has_celebrated() const {
    return cheer_ &&
           (is_cut_short_ || (ui_.now() - ended_at_ >= celebration_time && trailing_keys_.is_quiet(ui_.now())));
}

void HandView::lay_out(Page& page, AnswerPad::Options options) {
    const TableLayout places = layout(page);
    prepare_celebration(page, places.cards);
    if (!ending_) {
        const Seconds age = ui_.now() - passing_.at;
        if (options.note.empty() && age < (passing_.cheer ? 1.2 : 5)) {
            options.note = passing_.note;
        }
        pad_.lay_out(page, places, options);
        if (passing_.cheer) {
            add_passing_celebration(page, ui_, places.pad_rows().bar, age, *passing_.cheer);
        }
        return;
    }
    const Puzzle& puzzle = pad_.puzzle();
    const Seconds age = ui_.now() - ended_at_;
    lay_out_cards(page, true);
    if (is_right(ending_->outcome)) {
        add_right_answer(page, ui_, places, puzzle, *ending_, age);
    } else {
        add_solution_panel(page, ui_, places, puzzle, *ending_, remedy_, age,
                           demonstration_ ? std::optional(demonstration_->step()) : std::nullopt);
    }
    if (demonstration_) {
        demonstration_->lay_out(page, places);
    }
    if (cheer_) {
        add_celebration(page, ui_, places.cards, age,
                        ending_->outcome == Outcome::Right ? std::optional(puzzle.goal().target) : std::nullopt,
                        *cheer_);
    }
}

void HandView::point_out(Page& page, const Hint& hint, Seconds age) const {
    if (page.drag()) {
        return;
    }
    std::vector<std::string> cards;
    for (std::size_t slot = 0; slot < pad_.board().slots().size(); ++slot) {
        if (pad_.board().slots()[slot]) {
            cards.push_back(CardTable::control_id(slot));
        }
    }
    const auto& [step, left, right] = hint.pointed;
    const bool is_one_step = left.size() == 1 && right.size() == 1;
    const auto label = [&](Rational value, std::size_t count) {
        return is_one_step ? "" : ui_.say(count == 1 ? "hint.keep" : "hint.makes", {{"value", display_text(value)}});
    };
    std::vector<Pointer> pointers;
    pointers.reserve(cards.size() + 1);
    for (const std::size_t place : left) {
        pointers.push_back({cards.at(place), label(step.left, left.size())});
    }
    for (const std::size_t place : right) {
        pointers.push_back({cards.at(place), label(step.right, right.size()), !is_one_step});
    }
    const Formula& formula = pad_.formula();
    if (is_one_step && formula.is_used(right[0]) && !formula.is_used(left[0]) && formula.pieces().size() > 2) {
        pointers = {{"clear"}}; // A card that it needs has gone into something else.
    } else if (is_one_step) {
        pointers.push_back({operator_icon(step.op)});
    } else if (hint.kind == Hint::Kind::DeadEnd) {
        pointers = {{"undo"}};
    } else if (hint.kind == Hint::Kind::NoSolution) {
        pointers = {{"no_solution"}};
    }
    add_pointers(page, ui_, pointers, age);
}

void HandView::offer_to_go_on(Page& page) {
    if (cheer_) {
        const TableLayout places = layout(page);
        page.add({.id = "go_on",
                  .bounds = places.cards.joined(places.pad),
                  .activate = [this] { is_cut_short_ = true; },
                  .shortcuts = {SDLK_SPACE},
                  .acts_on_press = true,
                  .takes_focus = false},
                 [](const Canvas& /*canvas*/, const ControlState& /*state*/) {});
    }
}

void HandView::show_me() {
    if (remedy_) {
        demonstration_.emplace(ui_, table(), pad_.puzzle(), remedy_->way);
    }
}

std::vector<Button> HandView::show_me_buttons() {
    if (!remedy_) {
        return {};
    }
    return {{.id = "show_me",
             .label = ui_.say("play.show_me"),
             .action = [this] { show_me(); },
             .keys = {SDLK_s},
             .icon = "play"}};
}

void HandView::lay_out_cards(Page& page, bool face_up) const {
    if (face_up) {
        table().lay_out(page, layout(page));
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
