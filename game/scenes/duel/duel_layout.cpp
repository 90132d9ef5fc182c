#include "scenes/duel/duel_scene.hpp"
#include "scenes/duel/duelist_art.hpp"
#include "scenes/shared_controls.hpp"
#include "table/celebration.hpp"
#include "table/solution_panel.hpp"
#include "ui/basics.hpp"
#include "ui/dialog.hpp"
#include "ui/timer_bar.hpp"

namespace twentyfour {
namespace {

using Cause = duel::Ending::Cause;
using duel::Phase;

std::string whole_seconds(Time time) {
    return std::to_string(std::chrono::ceil<std::chrono::seconds>(time).count());
}

/// A point won is a gold coin, which pops as `landed` goes from 0 to 1.
void draw_point(const Canvas& canvas, const Rect& place, float landed, float motion) {
    const float radius = place.height / 2;
    canvas.box(place, {theme::night.faded(0.5F), {}, radius, theme::quiet.faded(0.45F), 1.5F});
    canvas.faded(engine::arch(landed)).box(place.inset(-4), {.fill = theme::bright_gold, .radius = radius, .blur = 12});
    const Canvas coin = canvas.faded(3 * landed);
    coin.box(place, {theme::bright_gold, theme::deep_gold, radius});
    coin.sprite("icons/star", place.inset(place.height * 0.18F), theme::umber,
                {.scale = 1 + 0.6F * engine::arch(landed) * motion});
}

} // namespace

void DuelScene::lay_out(Page& page) {
    prepare_celebration(page);
    const Bands bands = bands_of(page);
    add_clock(page);
    for (const Who who : duel::both_players) {
        add_score(page, side_of({bands.header.x, 40, bands.header.width, 70}, who, page.area().width * 0.39F + 32),
                  who);
    }
    if (is_asking_to_leave_) {
        add_leave_question(page);
    } else {
        add_table(page);
        std::vector<Button> left{{"return", context_.say("button.return"), [this] { step_back(); }, {SDLK_ESCAPE}}};
        std::vector<Button> right;
        if (view_.phase != Phase::Over && !view_.turn) {
            left.push_back(style_button(context_, pad_));
        }
        if (view_.phase == Phase::Racing && !match_->has_buzzers()) {
            right.push_back(pass_button(Who::You, SDLK_p));
        }
        add_button_row(page, context_, bands.footer, left, right);
    }
    if (is_returning()) {
        add_dialog(page, context_,
                   {context_.say("duel.returning.title"),
                    context_.say("duel.returning.text"),
                    {{"leave", context_.say("duel.leave"), [this] { departure_.leave(); }, {SDLK_ESCAPE}}}});
    }
    departure_.lay_out(page);
}

void DuelScene::add_table(Page& page) {
    if (answerer()) {
        pad_.lay_out(page, {.notes = notes()});
        return;
    }
    if (!view_.cards) {
        pad_.table().lay_out_face_down(page);
        add_countdown(page);
        return;
    }
    pad_.table().lay_out(page, {});
    if (view_.ending) {
        add_ending(page);
    } else if (match_->has_buzzers()) {
        for (const Who who : duel::both_players) {
            add_buzzer(page, side_of(AnswerPad::area_of(page), who, 22), who);
        }
    } else if (view_.phase == Phase::Racing) {
        add_lockout(page);
    }
}

std::vector<std::string> DuelScene::notes() const {
    const duel::Side& rival = view_.sides.rival;
    if (view_.turn) {
        return {say_of(pad_.empty() ? "duel.begin" : "duel.keep_going", view_.turn->who)};
    }
    if (rival.presence == duel::Presence::Away) {
        return {say_of("duel.away", Who::Rival)};
    }
    if (rival.locked > Time{}) {
        return {say_of("duel.rival_locked", Who::Rival, rival.locked)};
    }
    if (rival.passed || view_.sides.you.passed) {
        return {say_of(rival.passed ? "duel.rival_passed" : "duel.you_passed", Who::Rival)};
    }
    return {};
}

void DuelScene::add_countdown(Page& page) const {
    const Rect area = AnswerPad::area_of(page);
    add_box(page, area, theme::framed_panel);
    for (const Who who : duel::both_players) {
        add_duelist(page, context_, side_of(area.inset(24, 16), who, 240), who, match_->duelist(who));
    }
    if (view_.sides.rival.presence != duel::Presence::Here || view_.left == Time{}) {
        return;
    }
    Rect middle = area.centered({220, 170});
    add_label(page, context_.say("duel.first_to", {{"points", duel::points_to_win}}), middle.cut_bottom(30),
              theme::note.sized(20).centered());
    const float beat = static_cast<float>((view_.left.count() + 999) % 1000) / 1000;
    page.add([=, figure = whole_seconds(view_.left), motion = context_.motion()](const Canvas& canvas) {
        canvas.text(figure, middle,
                    {engine::Typeface::Bold, 124, theme::bright_gold, engine::Align::Center, theme::deep_gold},
                    {.scale = 1 + 0.35F * (1 - engine::ease_out(engine::progress(1 - beat, 0.3))) * motion});
    });
}

void DuelScene::add_lockout(Page& page) const {
    const Rect area = AnswerPad::area_of(page).inset(20, 0).cut_bottom(178);
    const Time left = view_.sides.you.locked;
    add_box(page, area, {theme::night.faded(0.9F), {}, 20, theme::vermilion, 2.5F});
    Rect rest = area.inset(36, 30);
    const Rect disc = rest.cut_left(rest.height, 30);
    add_box(page, disc, {theme::bright_ivory, theme::deep_ivory, disc.height / 2, theme::vermilion, 6});
    add_label(page, whole_seconds(left), disc, theme::title.sized(64).colored(theme::vermilion).centered());
    add_label(page, mistake_.empty() ? context_.say("duel.wrong_answer") : mistake_, rest.cut_top(48), theme::title);
    add_label(page, context_.say("duel.locked"), rest.cut_top(36, 16), theme::note.sized(21));
    const Rect track = rest.cut_top(12);
    const float share =
        std::min(static_cast<float>(left.count()) / static_cast<float>(duel::lockout_time.count()), 1.F);
    add_box(page, track, {.fill = theme::quiet.faded(0.18F), .radius = 6});
    add_box(page, Rect(track).cut_left(std::max(track.width * share, track.height)),
            {theme::bright_vermilion, theme::vermilion, 6});
}

void DuelScene::add_buzzer(Page& page, const Rect& area, Who who) {
    const Time wait = view_.sides[who].locked;
    const bool is_held = wait > Time{};
    add_box(page, area.inset(0, 6).moved({0, 4}), theme::framed_panel);
    Rect rest = area.inset(22, 26).moved({0, 4});
    const Rect button = who == Who::You ? rest.cut_left(rest.height, 18) : rest.cut_right(rest.height, 18);
    page.add({.id = who == Who::You ? "buzz.left" : "buzz.right",
              .bounds = button,
              .activate = [this, who] { play(who, duel::Buzz{}); },
              .shortcuts = {buzzer_key(who)},
              .enabled = !is_held,
              .acts_on_press = true},
             [=, label = is_held ? whole_seconds(wait) : key_label(buzzer_key(who))](const Canvas& canvas,
                                                                                     const ControlState& state) {
                 draw_buzzer(canvas.faded(is_held ? 0.55F : 1), button, who, label, state);
             });
    add_button(page, context_, rest.cut_bottom(theme::button_height, 8),
               pass_button(who, who == Who::You ? SDLK_x : SDLK_n));
    add_paragraph(page, match_->duelist(who).name, rest.cut_top(62), theme::strong.sized(26).centered());
    add_label(page, context_.say(is_held ? "duel.held" : "duel.buzz"), rest,
              theme::strong.sized(19).colored(is_held ? theme::quiet : theme::bright_gold).centered());
}

Button DuelScene::pass_button(Who who, SDL_Keycode key) {
    const bool passed = view_.sides[who].passed;
    return {.id = who == Who::You ? "pass" : "pass.right",
            .label = context_.say(passed ? "duel.passed" : "play.pass"),
            .action = [this, who] { play(who, duel::Pass{view_.hand}); },
            .keys = {key},
            .enabled = !passed};
}

void DuelScene::add_ending(Page& page) const {
    const duel::Ending& ending = *view_.ending;
    const Seconds age = context_.now() - ended_at_;
    const Rect area = AnswerPad::area_of(page);
    const Who scorer = ending.scorer.value_or(Who::You);
    if (ending.cause == Cause::Solved) {
        // A bot's answer may be too long for the bar.
        const bool fits = Formula(*view_.cards, match_->deck()).paste(ending.answer);
        const HandRecord record{*view_.cards, match_->deck(), fits ? ending.answer : ending.solution, Outcome::Right};
        add_right_answer(page, context_, area, say_of("duel.solved", scorer), record, age);
        if (is_here(scorer)) {
            add_celebration(page, context_, age, true);
        }
        return;
    }
    constexpr std::array<std::pair<Outcome, const char*>, 4> misses{{{Outcome::Passed, "duel.both_passed"},
                                                                     {Outcome::TimedOut, "duel.timed_out"},
                                                                     {Outcome::WrongValue, "duel.wrong"},
                                                                     {Outcome::TimedOut, "duel.stalled"}}};
    const auto [outcome, key] = misses.at(static_cast<std::size_t>(ending.cause) - 1);
    add_solution_panel(page, context_, area,
                       {outcome, say_of(key, scorer), "", *view_.cards, match_->deck(), appraisal_}, age);
}

void DuelScene::add_leave_question(Page& page) {
    const bool is_paused = match_->session() == nullptr;
    if (is_paused || !view_.cards) {
        pad_.table().lay_out_face_down(page);
    } else {
        pad_.table().lay_out(page, {});
    }
    add_question(page, context_, AnswerPad::area_of(page),
                 {context_.say(is_paused ? "pause.title" : "duel.leave.title"),
                  context_.say(is_paused ? "duel.paused" : "duel.leave.text"),
                  {{"resume",
                    context_.say("pause.resume"),
                    [this] { is_asking_to_leave_ = false; },
                    {SDLK_RETURN, SDLK_ESCAPE},
                    Emphasis::Main},
                   {"leave", context_.say("duel.leave"), [this] { departure_.leave(); }, {SDLK_e}}}});
}

void DuelScene::add_score(Page& page, Rect area, Who who) const {
    const bool is_left = who == Who::You;
    const bool has_turn = view_.turn && view_.turn->who == who;
    const TextStyle name = theme::strong.sized(20).colored(has_turn ? theme::bright_gold : theme::ivory);
    add_label(page, match_->duelist(who).name, area.cut_top(26, 4), is_left ? name : name.right());

    const int score = view_.sides[who].score;
    const Rect badge = is_left ? area.cut_left(area.height + 6, 12) : area.cut_right(area.height + 6, 12);
    if (has_turn) {
        add_box(page, badge, {.fill = theme::bright_gold, .radius = 11, .blur = 14});
    }
    BoxStyle plate = colours_of(who, 11);
    plate.border_width = 1.5F;
    add_box(page, badge, plate);
    add_label(page, std::to_string(score), badge, theme::title.colored(theme::bright_ivory).centered());

    constexpr float size = 28;
    constexpr float gap = 6;
    constexpr float length = duel::points_to_win * (size + gap) - gap;
    const Rect row = (is_left ? area.cut_left(length) : area.cut_right(length)).centered({length, size});
    const bool has_just_scored = view_.ending && view_.ending->scorer == who;
    const float latest = has_just_scored ? engine::progress(context_.now() - ended_at_ - 0.2, 0.6) : 1;
    page.add([=, motion = context_.motion()](const Canvas& canvas) {
        for (int point = 1; point <= duel::points_to_win; ++point) {
            draw_point(canvas, row.column(is_left ? point - 1 : duel::points_to_win - point, duel::points_to_win, gap),
                       point > score    ? 0
                       : point == score ? latest
                                        : 1,
                       motion);
        }
    });
}

void DuelScene::add_clock(Page& page) const {
    if (view_.turn) {
        add_timer_bar(page, context_, view_.turn->left,
                      std::max(view_.turn->left, pad_.empty() ? duel::time_to_begin : duel::time_for_step));
    } else if (view_.phase == Phase::Racing) {
        add_timer_bar(page, context_, view_.left, duel::hand_time);
    } else if (view_.phase != Phase::Over) {
        const char* key = view_.sides.rival.presence == duel::Presence::Away ? "duel.waiting_for_return"
                          : view_.phase == Phase::Ready                      ? "duel.get_ready"
                                                                             : "duel.next_hand";
        add_pill(page, say_of(key, Who::Rival, std::max(view_.left, Time(1))),
                 Rect::around({page.area().center().x, 76}, {page.area().width * 0.39F, 42}), theme::strong.centered(),
                 theme::night.faded(0.7F));
    }
}

} // namespace twentyfour
