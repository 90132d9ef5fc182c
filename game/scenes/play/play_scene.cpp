#include "scenes/play/play_scene.hpp"

#include "common/wording.hpp"
#include "records/records.hpp"
#include "scenes/waiting.hpp"
#include "widgets/celebration.hpp"
#include "widgets/timer_bar.hpp"

#include <utility>

namespace twentyfour {

ScenePointer make_play(Context& context, const Nickname& player, GameSetup setup) {
    return make_when_ready(
        context, context.records().ask(&Store::rated_hands, player, static_cast<int>(Learner::hands_remembered)),
        [&context, player, setup = std::move(setup)](const std::vector<HandRecord>& history) -> ScenePointer {
            return std::make_unique<PlayScene>(context, player, setup, Learner(history));
        });
}

PlayScene::PlayScene(Context& context, const Nickname& player, const GameSetup& setup, Learner learner)
    : context_(context), game_(setup, std::move(learner)),
      header_(new_game(player, setup, context.surroundings().wall_clock())), scoreboard_(context, game_, player),
      pad_(context, context.settings().answer_style,
           [this](const std::string& text, bool by_equals_key) { submit(text, by_equals_key); }) {
    pad_.deal(game_.cards(), setup.deck);
}

bool PlayScene::handle(const engine::Event& event) {
    if (game_.phase() == Phase::Paused) {
        return false;
    }
    if (std::holds_alternative<engine::FocusLost>(event)) {
        // A solution on show waits by itself.
        if (!outcome_ || is_right(outcome_->record.outcome)) {
            apply(command::Pause{});
        }
        return true;
    }
    if (trailing_keys_.swallows(event, context_.now(), outcome_.has_value())) {
        return true;
    }
    if (outcome_) {
        return false;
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
        outcome_.reset();
        outcome_shown_at_.reset();
        pad_.deal(game_.cards(), game_.setup().deck);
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
        trailing_keys_.note_outcome(context_.now());
        if (!game_.setup().replay) {
            context_.save_hand(header_, game_.hand_number(), finished->record);
        }
    } else if (std::holds_alternative<event::GameOver>(event)) {
        leave();
    }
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
        return; // The Enter that asked for these cards, doubled.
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
        context_.stage().drop_focus();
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
    resumes_after_help_ = game_.phase() != Phase::Paused;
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
