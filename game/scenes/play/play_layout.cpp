#include "scenes/play/play_scene.hpp"
#include "scenes/shared_controls.hpp"
#include "words/wording.hpp"

namespace twentyfour {

void PlayScene::lay_out(Page& page) {
    scoreboard_.lay_out(page, hand_.layout(page));
    if (game_.phase() == Phase::Paused) {
        add_pause(page);
        return;
    }
    if (hand_.has_ended()) {
        add_outcome(page);
    } else if (prompt_ != Prompt::None) {
        hand_.lay_out_question(page, true, question());
    } else {
        add_answering(page);
        if (outcome_) {
            page.cover(); // For the moment that the save takes, it all stays in view but is past changing.
        }
    }
    scoreboard_.lay_out_flying_points(page, hand_.layout(page));
}

void PlayScene::add_answering(Page& page) {
    const Policy& policy = game_.policy();
    AnswerPad::Options options{.shows_value = policy.shows_value, .names_goal = !game_.setup().variant.is_standard()};
    const std::vector<Hint>& hints = game_.hints();
    for (const Hint& hint : std::span(hints).last(std::min<std::size_t>(hints.size(), 2))) {
        options.notes.push_back(describe(hint, context_.messages()));
    }
    // Free hints can be asked for again, and say the same.
    options.notes.erase(std::unique(options.notes.begin(), options.notes.end()), options.notes.end());
    hand_.lay_out(page, options);

    HandView::Buttons buttons{pause_button(), {help_button(), style_button(context_, hand_.pad())}};
    if (policy.offers_hints) {
        buttons.actions.push_back({.id = "hint",
                                   .label = context_.say(policy.hint_cost == 0 ? "play.hint" : "play.hint_at_a_cost"),
                                   .action = [this] { carry_out(Prompt::Hint); },
                                   .keys = {SDLK_h},
                                   .enabled = game_.can_hint() || game_.phase() == Phase::Dealing});
    }
    if (game_.allows_claims()) {
        buttons.actions.push_back(
            {"no_solution", context_.say("play.no_solution"), [this] { carry_out(Prompt::Claim); }, {SDLK_QUESTION}});
    }
    buttons.actions.push_back({"pass", context_.say("play.pass"), [this] { prompt_ = Prompt::Pass; }, {SDLK_p}});
    hand_.add_buttons(page, buttons);
}

void PlayScene::add_outcome(Page& page) {
    hand_.lay_out(page);
    HandView::Buttons buttons{pause_button()};
    if (!is_right(outcome_->record.outcome)) {
        buttons.actions = {{"next",
                            context_.say(game_.is_last_hand() ? "play.finish" : "play.next"),
                            [this] { apply(command::Next{}); },
                            {SDLK_RETURN},
                            Emphasis::Main}};
    }
    hand_.add_buttons(page, buttons);
}

void PlayScene::add_pause(Page& page) {
    std::vector<Button> answers{{"resume",
                                 context_.say("pause.resume"),
                                 [this] { apply(command::Resume{}); },
                                 {SDLK_RETURN, SDLK_ESCAPE},
                                 Emphasis::Main},
                                help_button(),
                                {"end", context_.say("pause.end"), [this] { apply(command::End{}); }, {SDLK_e}}};
    if (!page.is_wide()) { // Resume lies under the thumb, and End game farthest from it.
        answers = {answers[2], style_button(context_, hand_.pad()), answers[1], answers[0]};
    }
    hand_.lay_out_question(page, false, {context_.say("pause.title"), context_.say(pause_text_key()), answers});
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
            hand_.pad().clear();
        };
        return {context_.say("pass.title"),
                context_.say(game_.policy().miss_penalty > Time::zero() ? "pass.text_sprint" : "pass.text"),
                {{"try_again", context_.say("pass.try_again"), try_again, {SDLK_RETURN}, Emphasis::Main},
                 {"new_cards", context_.say("pass.new_cards"), agree, {SDLK_n}},
                 {"cancel", context_.say("button.cancel"), dismiss, {SDLK_ESCAPE}}}};
    }
    const std::string topic = prompt_ == Prompt::Claim ? "confirm_claim" : "confirm_hint";
    const bool is_free = (prompt_ == Prompt::Claim ? game_.policy().miss_points : game_.policy().hint_cost) == 0;
    return {context_.say(topic + ".title"),
            context_.say(is_free ? "confirm.free" : topic + ".text"),
            {{"cancel", context_.say("confirm.keep_answering"), dismiss, {SDLK_RETURN, SDLK_ESCAPE}, Emphasis::Main},
             {"confirm", context_.say(topic + ".yes"), agree, {SDLK_y}}}};
}

Button PlayScene::pause_button() {
    return {
        "return", context_.say("button.return"), [this] { apply(command::Pause{}); }, {SDLK_ESCAPE}, Emphasis::Plain,
        "pause"};
}

Button PlayScene::help_button() {
    return {"help", context_.say("title.help"), [this] { open_help(); }, {SDLK_F1}};
}

} // namespace twentyfour
