#include "scenes/duel/duel_scene.hpp"

#include "judge/judge.hpp"
#include "scenes/duel/duelist_art.hpp"
#include "table/celebration.hpp"
#include "ui/timer_bar.hpp"
#include "words/wording.hpp"

#include <utility>

namespace twentyfour {
namespace {

/// How long the hand that wins the duel stays, before the results.
constexpr Seconds last_hand_time = 2.5;

} // namespace

ScenePointer make_duel(Context& context, MatchPointer match) {
    return std::make_unique<DuelScene>(context, std::move(match));
}

DuelScene::DuelScene(Context& context, MatchPointer match)
    : context_(context), match_(std::move(match)), view_(match_->view()),
      pad_(context, context.settings().answer_style,
           [this](const std::string& text, bool by_equals_key) { submit(text, by_equals_key); }) {
    react();
}

bool DuelScene::handle(const engine::Event& event) {
    if (is_asking_to_leave_ || is_returning()) {
        return false;
    }
    if (std::holds_alternative<engine::FocusLost>(event) && match_->session() == nullptr) {
        is_asking_to_leave_ = view_.phase != duel::Phase::Over;
        return true;
    }
    // The slower of two hands still lands on its buzzer, and must not type into the other's answer.
    const auto* key = std::get_if<engine::KeyPress>(&event);
    if (view_.turn && key != nullptr && !key->control &&
        (key->code == buzzer_key(Who::You) || key->code == buzzer_key(Who::Rival))) {
        return true;
    }
    const bool trails = trailing_keys_.continue_ending(event, context_.now());
    return answerer() && (trails || pad_.handle(event));
}

void DuelScene::update() {
    pad_.table().update();
    report_progress();
    match_->update(is_asking_to_leave_);
    react();
    if (view_.phase == duel::Phase::Over) {
        if (context_.now() - ended_at_ >= last_hand_time) {
            show_results();
        }
    } else if (const auto trouble = match_->trouble()) {
        context_.stage().replace(make_trouble(context_, context_.say("trouble.heading"), *trouble));
    }
}

void DuelScene::play(Who who, const duel::Move& move) {
    match_->play(who, move);
    react();
}

void DuelScene::submit(const std::string& text, bool by_equals_key) {
    const std::optional<Who> who = answerer();
    if (text.empty() || !who) {
        return;
    }
    trailing_keys_.note_submission(context_.now(), by_equals_key);
    // This only puts a fault into words. The referee judges for itself.
    const Verdict verdict = judge(*view_.cards, match_->deck(), text);
    if (verdict.kind == Verdict::Kind::WrongClaim) {
        pad_.refuse(describe(event::ClaimRefused{}, context_.messages()));
    } else if (verdict.is_slip()) {
        pad_.refuse(describe(verdict, context_.messages()), verdict.marks);
    } else {
        mistake_ = describe(verdict, context_.messages());
        play(*who, duel::Answer{view_.hand, text});
    }
}

void DuelScene::report_progress() {
    const std::string answer = pad_.formula().text() + pad_.board().text();
    if (!view_.turn || std::exchange(reported_answer_, answer) == answer) {
        return;
    }
    if (pad_.board().merge_count() == hand_size - 1) {
        submit(pad_.board().text(), false); // A buzz is a claim to know, so a last merge that misses is final.
    } else {
        play(view_.turn->who, duel::KeepGoing{});
    }
}

void DuelScene::react() {
    const duel::View before = std::exchange(seen_, view_);
    const bool is_new_hand = view_.cards && (view_.hand != before.hand || view_.cards != before.cards);
    if (is_new_hand) {
        pad_.deal(*view_.cards, match_->deck());
        reported_answer_.clear();
        mistake_.clear();
    }
    if (view_.ending && (is_new_hand || !before.ending)) {
        show_ending(*view_.ending);
    }
    if (view_.turn && !before.turn) {
        pad_.table().turn_face_up();
        context_.play("hint");
    } else if (view_.turn) {
        return;
    }
    if (!is_new_hand && view_.sides.you.locked > Time{} && before.sides.you.locked == Time{}) {
        pad_.clear();
        pad_.table().shake();
        context_.play("wrong");
    }
    if (view_.phase == duel::Phase::Racing || view_.phase == duel::Phase::Ready) {
        tick_if_hurried(context_, before.left, view_.left);
    }
}

void DuelScene::show_ending(const duel::Ending& ending) {
    ended_at_ = context_.now();
    appraisal_ = appraise(values_of(*view_.cards, match_->deck()));
    if (ending.cause == duel::Ending::Cause::Solved && is_here(*ending.scorer)) {
        pad_.table().dim();
        chime(context_, view_.sides[*ending.scorer].score);
        return;
    }
    pad_.clear(); // The answer or the solution is read against the four dealt cards.
    if (ending.cause != duel::Ending::Cause::Passed) {
        pad_.table().shake();
        context_.play(ending.cause == duel::Ending::Cause::Wrong ? "wrong" : "timeout");
    }
}

void DuelScene::step_back() {
    if (view_.phase == duel::Phase::Over) {
        show_results();
    } else {
        is_asking_to_leave_ = true;
    }
}

std::optional<duel::Who> DuelScene::answerer() const {
    if (view_.turn) {
        return view_.turn->who;
    }
    const bool is_open = view_.phase == duel::Phase::Racing && view_.sides.you.locked == Time{};
    return is_open && !match_->has_buzzers() ? std::optional(Who::You) : std::nullopt;
}

bool DuelScene::is_returning() const {
    return match_->session() != nullptr && match_->session()->stage() == net::Session::Stage::Returning;
}

std::string DuelScene::say_of(std::string_view key, Who who, Time time) const {
    return context_.say(key, {{"name", match_->duelist(who).name},
                              {"seconds", std::chrono::ceil<std::chrono::seconds>(time).count()},
                              {"fault", mistake_}});
}

} // namespace twentyfour
