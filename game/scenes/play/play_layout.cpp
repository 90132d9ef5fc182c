#include "scenes/play/play_scene.hpp"
#include "scenes/shared_controls.hpp"
#include "table/celebration.hpp"
#include "table/solution_panel.hpp"
#include "ui/basics.hpp"
#include "words/wording.hpp"

namespace twentyfour {

void PlayScene::lay_out(Page& page) {
    scoreboard_.lay_out(page);
    if (game_.phase() == Phase::Paused) {
        add_pause(page);
        return;
    }
    prepare_celebration(page);
    if (outcome_shown_at_) {
        add_outcome(page);
    } else if (prompt_ != Prompt::None) {
        pad_.table().lay_out(page, {});
        add_question(page, context_, AnswerPad::area_of(page), question());
    } else {
        add_answering(page);
        if (outcome_) {
            page.cover(); // For the moment that the save takes, it all stays in view but is past changing.
        }
    }
    scoreboard_.lay_out_flying_points(page);
}

void PlayScene::add_answering(Page& page) {
    AnswerPad::Options options{.shows_value = game_.setup().mode == Mode::Practice};
    const std::vector<Hint>& hints = game_.hints();
    for (const Hint& hint : std::span(hints).last(std::min<std::size_t>(hints.size(), 2))) {
        options.notes.push_back(describe(hint, context_.messages()));
    }
    // Free hints can be asked for again, and say the same.
    options.notes.erase(std::unique(options.notes.begin(), options.notes.end()), options.notes.end());
    pad_.lay_out(page, options);

    const std::vector<Button> left{pause_button(),
                                   {"help", context_.say("title.help"), [this] { open_help(); }, {SDLK_F1}},
                                   style_button(context_, pad_)};
    std::vector<Button> right;
    if (game_.offers_hints()) {
        right.push_back(
            {.id = "hint",
             .label = context_.say(game_.setup().mode == Mode::Practice ? "play.hint" : "play.hint_at_a_cost"),
             .action = [this] { carry_out(Prompt::Hint); },
             .keys = {SDLK_h},
             .enabled = game_.can_hint() || game_.phase() == Phase::Dealing});
    }
    if (game_.allows_claims()) {
        right.push_back(
            {"no_solution", context_.say("play.no_solution"), [this] { carry_out(Prompt::Claim); }, {SDLK_QUESTION}});
    }
    right.push_back({"pass", context_.say("play.pass"), [this] { prompt_ = Prompt::Pass; }, {SDLK_p}});
    add_button_row(page, context_, bands_of(page).footer, left, right);
}

void PlayScene::add_outcome(Page& page) {
    const HandRecord& record = outcome_->record;
    const Seconds age = context_.now() - *outcome_shown_at_;
    const std::string headline = describe(*outcome_, context_.messages());
    pad_.table().lay_out(page, {});
    if (is_right(record.outcome)) {
        add_right_answer(page, context_, AnswerPad::area_of(page), headline, record, age);
        add_celebration(page, context_, age, record.outcome == Outcome::Right);
        add_button_row(page, context_, bands_of(page).footer, {pause_button()}, {});
        return;
    }
    add_solution_panel(
        page, context_, AnswerPad::area_of(page),
        {record.outcome, headline, outcome_->value ? record.answer : "", game_.cards(), record.deck, game_.appraisal()},
        age);
    add_button_row(page, context_, bands_of(page).footer, {pause_button()},
                   {{.id = "next",
                     .label = context_.say(game_.is_last_hand() ? "play.finish" : "play.next"),
                     .action = [this] { apply(command::Next{}); },
                     .keys = {SDLK_RETURN},
                     .emphasis = Emphasis::Main}});
}

void PlayScene::add_pause(Page& page) {
    pad_.table().lay_out_face_down(page);
    add_question(page, context_, AnswerPad::area_of(page),
                 {context_.say("pause.title"),
                  context_.say(pause_text_key()),
                  {{"resume",
                    context_.say("pause.resume"),
                    [this] { apply(command::Resume{}); },
                    {SDLK_RETURN, SDLK_ESCAPE},
                    Emphasis::Main},
                   {"help", context_.say("title.help"), [this] { open_help(); }, {SDLK_F1}},
                   {"end", context_.say("pause.end"), [this] { apply(command::End{}); }, {SDLK_e}}}});
}

const char* PlayScene::pause_text_key() const {
    if (game_.pause_takes_cards()) {
        return game_.pause_penalty() > Time::zero() ? "pause.text_sprint_again" : "pause.text_sprint";
    }
    return game_.seen_hand() ? "pause.text_daily" : game_.time_left() ? "pause.text" : "pause.text_no_clock";
}

Question PlayScene::question() {
    const auto dismiss = [this] { prompt_ = Prompt::None; };
    const auto agree = [this] { carry_out(prompt_); };
    if (prompt_ == Prompt::Pass) {
        const auto try_again = [this] {
            prompt_ = Prompt::None;
            pad_.clear();
        };
        return {context_.say("pass.title"),
                context_.say(game_.setup().mode == Mode::Sprint ? "pass.text_sprint" : "pass.text"),
                {{"try_again", context_.say("pass.try_again"), try_again, {SDLK_RETURN}, Emphasis::Main},
                 {"new_cards", context_.say("pass.new_cards"), agree, {SDLK_n}},
                 {"cancel", context_.say("button.cancel"), dismiss, {SDLK_ESCAPE}}}};
    }
    const std::string topic = prompt_ == Prompt::Claim ? "confirm_claim" : "confirm_hint";
    const bool is_free = game_.setup().mode == Mode::Practice;
    return {context_.say(topic + ".title"),
            context_.say(is_free ? "confirm.free" : topic + ".text"),
            {{"cancel", context_.say("confirm.keep_answering"), dismiss, {SDLK_RETURN, SDLK_ESCAPE}, Emphasis::Main},
             {"confirm", context_.say(topic + ".yes"), agree, {SDLK_y}}}};
}

Button PlayScene::pause_button() {
    return {"return", context_.say("button.return"), [this] { apply(command::Pause{}); }, {SDLK_ESCAPE}};
}

} // namespace twentyfour
