#include "scenes/play/play_scene.hpp"

#include "scenes/scenes.hpp"
#include "table/celebration.hpp"
#include "ui/timer_bar.hpp"
#include "words/wording.hpp"

#include <utility>

namespace twentyfour {

PlayScene::PlayScene(Context& context, GameHeader header, Game game)
    : context_(context), game_(std::move(game)), header_(std::move(header)),
      scoreboard_(context, game_, header_.player),
      pad_(context, context.settings().answer_style,
           [this](const std::string& text, bool by_equals_key) { submit(text, by_equals_key); }) {
    deal();
}

bool PlayScene::handle(const engine::Event& event) {
    if (game_.phase() == Phase::Paused) {
        return false;
    }
    if (std::holds_alternative<engine::FocusLost>(event)) {
        // With no clock there is nothing to stop, and a solution on show waits by itself.
        if (game_.time_left() && (!outcome_ || is_right(outcome_->record.outcome))) {
            apply(command::Pause{});
        }
        return true;
    }
    const bool trails = trailing_keys_.continue_ending(event, context_.now());
    if (outcome_ || trails) {
        return !outcome_;
    }
    const auto* typed = std::get_if<engine::TextInput>(&event);
    if (typed != nullptr && (typed->text == "?" || typed->text == "？")) {
        confirm(Prompt::Claim);
        return true;
    }
    if (engine::key_of(event) == SDLK_h && game_.offers_hints()) {
        confirm(Prompt::Hint);
        return true;
    }
    // Going on with the answer shows that the question was raised by a slip.
    const bool used = pad_.handle(event);
    if (used) {
        prompt_ = Prompt::None;
    }
    return used;
}

void PlayScene::update() {
    const std::optional<Time> left_before = game_.time_left();
    pad_.table().update();
    if (game_.phase() == Phase::Dealing && pad_.table().is_face_up()) {
        apply(command::ShowCards{});
    } else {
        apply(command::Tick{});
    }
    if (left_before && game_.phase() == Phase::Answering) {
        tick_if_hurried(context_, *left_before, *game_.time_left());
    }
    if (outcome_ && !outcome_shown_at_ && !context_.is_waiting_for_save()) {
        show_outcome();
    }
    if (outcome_shown_at_ && is_right(outcome_->record.outcome) &&
        context_.now() - *outcome_shown_at_ >= celebration_time && trailing_keys_.is_quiet(context_.now())) {
        apply(command::Next{});
    }
    scoreboard_.update();
}

void PlayScene::resume() {
    if (std::exchange(resumes_after_help_, false)) {
        apply(command::Resume{});
    }
}

void PlayScene::apply(const Command& command) {
    for (const Event& event : game_.apply(command, context_.game_time())) {
        react(event);
    }
}

void PlayScene::answer(const Command& command) {
    if (game_.phase() == Phase::Dealing) {
        pad_.table().turn_face_up();
        apply(command::ShowCards{});
    }
    apply(command);
}

void PlayScene::react(const Event& event) {
    if (std::holds_alternative<event::HandDealt>(event)) {
        deal();
    } else if (const auto* resumed = std::get_if<event::Resumed>(&event)) {
        scoreboard_.take_in(*resumed);
    } else if (const auto* refused = std::get_if<event::AnswerRefused>(&event)) {
        pad_.refuse(describe(refused->verdict, context_.messages()), refused->verdict.marks);
    } else if (const auto* refusal = std::get_if<event::ClaimRefused>(&event)) {
        pad_.refuse(describe(*refusal, context_.messages()));
    } else if (std::holds_alternative<event::HintGiven>(event)) {
        pad_.forget_fault();
        context_.play("hint");
    } else if (const auto* finished = std::get_if<event::HandFinished>(&event)) {
        prompt_ = Prompt::None;
        outcome_ = *finished;
        if (!game_.setup().replay) {
            context_.save_hand(header_, game_.hand_number(), finished->record);
        }
    } else if (std::holds_alternative<event::GameOver>(event)) {
        leave();
    }
}

void PlayScene::deal() {
    prompt_ = Prompt::None;
    outcome_.reset();
    outcome_shown_at_.reset();
    if (const std::optional<HandRecord> seen = game_.seen_hand()) {
        context_.save_hand(header_, game_.hand_number(), *seen);
    }
    pad_.deal(game_.cards(), game_.setup().deck);
}

void PlayScene::show_outcome() {
    outcome_shown_at_ = context_.now();
    scoreboard_.take_in(*outcome_);
    const Outcome outcome = outcome_->record.outcome;
    if (is_right(outcome)) {
        pad_.table().dim();
        chime(context_, game_.streak());
        return;
    }
    pad_.clear(); // The solution is read against the four dealt cards.
    if (outcome != Outcome::Passed) {
        pad_.table().shake();
        context_.play(outcome == Outcome::TimedOut ? "timeout" : "wrong");
    }
}

void PlayScene::submit(const std::string& text, bool by_equals_key) {
    if (text.empty() && game_.phase() == Phase::Dealing) {
        return; // Nothing is missing from an answer to cards that cannot be seen yet.
    }
    trailing_keys_.note_submission(context_.now(), by_equals_key);
    answer(command::Submit{text});
}

void PlayScene::confirm(Prompt prompt) {
    const bool is_free =
        prompt == Prompt::Claim ? !game_.allows_claims() : game_.phase() == Phase::Answering && !game_.can_hint();
    if (pad_.empty() || is_free) {
        carry_out(prompt);
    } else {
        prompt_ = prompt;
        context_.drop_focus();
    }
}

void PlayScene::carry_out(Prompt prompt) {
    prompt_ = Prompt::None;
    if (prompt == Prompt::Claim) {
        answer(command::ClaimNoSolution{});
    } else if (prompt == Prompt::Hint) {
        answer(
            command::AskHint{pad_.style() == AnswerStyle::Merge ? pad_.board().position() : std::vector<Rational>{}});
    } else {
        answer(command::Pass{});
    }
}

void PlayScene::open_help() {
    // Where resuming has a price, the pause screen names it first.
    resumes_after_help_ = game_.phase() != Phase::Paused && !game_.pause_takes_cards();
    apply(command::Pause{});
    context_.stage().push(make_help(context_, false));
}

void PlayScene::leave() {
    if (game_.history().empty() || game_.setup().replay) {
        context_.stage().pop();
    } else {
        context_.play("finish");
        context_.stage().replace(make_results(context_, {header_, game_.setup(), game_.history()}));
    }
}

} // namespace twentyfour
