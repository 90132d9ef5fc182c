#include "scenes/play/play_scene.hpp"
#include "scenes/shared_controls.hpp"
#include "table/way_tray.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {

void PlayScene::lay_out(Page& page) {
    if (game_.setup().rival) {
        add_rival_header(page);
    } else if (game_.setup().stop) {
        add_stop_header(page);
    } else {
        scoreboard_.lay_out(page, hand_.layout(page));
    }
    if (game_.policy().collects_ways) {
        add_way_tray(page, context_, hand_.layout(page).tray, game_.ways(), latest_way_, context_.now() - way_given_at_,
                     hand_.has_ended());
    }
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
        if (outcome_ && !holds_input()) {
            page.cover(); // For the moment that the save takes, it all stays in view but is past changing.
        }
    }
    if (!game_.setup().stop) {
        scoreboard_.lay_out_flying_points(page, hand_.layout(page), !hand_.has_ended());
    }
}

void PlayScene::add_answering(Page& page) {
    const std::optional<Hint> hint = current_hint();
    hand_.lay_out(page, {.shows_value = game_.policy().shows_value,
                         .names_goal = !game_.setup().variant.is_standard() || !game_.puzzle().variant.is_standard(),
                         .note = hint ? describe(*hint, context_.messages()) : note(),
                         .streak = game_.streak()});
    hand_.add_buttons(page, game_.setup().stop ? stop_buttons() : buttons(page));
    if (!(game_.setup().stop && add_guide(page, hint)) && hint) {
        hand_.point_out(page, *hint, context_.now() - hinted_at_);
    }
}

std::string PlayScene::note() const {
    if (context_.now() - way_given_at_ < 4) {
        return latest_way_.is_new ? context_.say("ways.new", {{"count", game_.ways().missing().size()}})
                                  : context_.say(fmt::format("ways.again.{}", latest_way_.place + 1));
    }
    if (game_.policy().collects_ways && game_.ways().found().empty()) {
        return context_.say("ways.find", {{"count", game_.ways().size()}});
    }
    return {};
}

HandView::Buttons PlayScene::buttons(Page& page) {
    const Policy& policy = game_.policy();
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
            {"no_solution", context_.say("play.no_solution"), [this] { confirm(Prompt::Claim); }, {SDLK_QUESTION}});
    }
    buttons.actions.push_back({"pass", context_.say("play.pass"), [this] { prompt_ = Prompt::Pass; }, {SDLK_p}});
    if (policy.is_a_race) {
        const Button skip_button{"skip", context_.say("play.skip"), [this] { skip(); }, {SDLK_n}};
        // A finger would hit it by mistake, and has Pass.
        if (page.is_wide() && page.shows_keys()) {
            buttons.actions.insert(buttons.actions.begin(), skip_button);
        } else {
            add_shortcut(page, context_, skip_button);
        }
    }
    return buttons;
}

std::optional<Hint> PlayScene::current_hint() const {
    const std::vector<Rational> position = hand_.pad().board().position();
    std::optional<Hint> hint = game_.current_hint(position);
    const Formula& formula = hand_.pad().formula();
    if (hint && hint->kind == Hint::Kind::FirstStep && formula.is_used(hint->pointed.left.front()) &&
        formula.is_used(hint->pointed.right.front())) {
        return game_.current_hint(position, true);
    }
    return hint;
}

void PlayScene::add_outcome(Page& page) {
    hand_.lay_out(page);
    if (!waits_for_next()) {
        hand_.offer_to_go_on(page);
    }
    HandView::Buttons buttons{pause_button()};
    if (waits_for_next()) {
        buttons.actions = hand_.show_me_buttons();
        buttons.actions.push_back({"next",
                                   context_.say(game_.is_last_hand() ? "play.finish" : "play.next"),
                                   [this] { apply(command::Next{}); },
                                   {SDLK_RETURN, SDLK_SPACE},
                                   Emphasis::Main});
    }
    hand_.add_buttons(page, buttons);
    if (game_.policy().teaches && !hand_.is_showing()) {
        add_tapping_finger(page, context_, "next");
    }
}

void PlayScene::add_pause(Page& page) {
    if (game_.setup().stop) {
        hand_.lay_out_question(page, false, stop_pause());
        return;
    }
    std::vector<Button> answers{{"resume",
                                 context_.say("pause.resume"),
                                 [this] { apply(command::Resume{}); },
                                 {SDLK_RETURN, SDLK_ESCAPE},
                                 Emphasis::Main},
                                help_button(),
                                {"end", context_.say("pause.end"), [this] { apply(command::End{}); }, {SDLK_e}}};
    if (!game_.policy().counts_seen_hands) { // There would be no other hands to start again with.
        answers.insert(answers.end() - 1, {"restart", context_.say("pause.restart"), [this] { restart(); }, {SDLK_r}});
    }
    if (!page.is_wide()) { // Resume lies under the thumb, and End game farthest from it.
        answers.insert(answers.begin() + 2, style_button(context_, hand_.pad()));
        std::ranges::reverse(answers);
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
        const bool costs_time = game_.policy().miss_penalty > Time::zero();
        return {context_.say("pass.title"),
                context_.say(costs_time                     ? "pass.text_sprint"
                             : game_.policy().collects_ways ? "pass.text_ways"
                                                            : "pass.text"),
                {{"try_again", context_.say("pass.try_again"), try_again, {SDLK_RETURN}, Emphasis::Main},
                 {"new_cards",
                  context_.say(costs_time                     ? "pass.new_cards_sprint"
                               : game_.policy().collects_ways ? "pass.show_ways"
                                                              : "pass.new_cards"),
                  agree,
                  {SDLK_n}},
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
