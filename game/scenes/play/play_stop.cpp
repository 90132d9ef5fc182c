// What the play scene has for a stop of the Journey: stars in place of a score, a rival, and a finger to follow.

#include "scenes/play/play_scene.hpp"
#include "scenes/shared_controls.hpp"
#include "table/duel_side.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/timer_bar.hpp"
#include "words/records_wording.hpp"

namespace twentyfour {
namespace {

constexpr Seconds time_to_look = 2.5;
/// A child who has touched nothing for this long is shown where the hints are.
constexpr Seconds time_to_get_stuck = 25;
/// And sooner, once they have needed one.
constexpr Seconds time_to_get_stuck_again = 8;

} // namespace

int PlayScene::stars_earned() const {
    return is_right(game_.history().back().outcome) ? stars_for(game_.history()) : 0;
}

void PlayScene::award_stars() {
    context_.change_preferences(
        [this](Preferences& preferences) { preferences.journey.award(*game_.setup().stop, stars_earned()); });
    if (stars_earned() > 0 && stop().treasure && context_.earn(*stop().treasure)) {
        new_treasure_ = stop().treasure;
    }
}

void PlayScene::add_stop_header(Page& page) const {
    const auto [player, middle, name] = page.is_upright() ? columns(hand_.layout(page).header, 8, 0, Share{}, 56)
                                                          : duel_header(page, hand_.layout(page));
    Rect who = page.is_upright() ? name : player;
    add_sprite(page, avatar_sprite(context_.preferences().avatar), who.cut_left(56, 10).square());
    if (!page.is_upright()) {
        add_label(page, display_name(header_.player, context_.messages()), who, theme::strong);
    }
    Rect row = middle;
    if (const std::optional<Time> left = game_.time_left()) {
        row = page.is_upright() ? row.cut_right(130) : name;
        add_timer_bar(page, context_, page.is_upright() ? Rect(middle).cut_left(middle.width - 138) : middle, *left,
                      game_.clock_length());
    } else if (!page.is_upright()) {
        add_label(page, context_.in_words(stop().name), name, theme::strong.colored(theme::gold).right());
    }

    const int solved = count_right(std::span(game_.history()).first(scoreboard_.hands_shown()));
    const Grid grid = Grid::packed(row.at_most({row.width, 38}), stop().hands, {38, 38}, game_.time_left() ? 3 : 10);
    const float leap = engine::arch(engine::progress(context_.now() - ended_at_, 0.45)) * context_.motion();
    page.add([=, has_just_scored = hand_.has_ended() && is_won()](const Canvas& canvas) {
        for (int hand = 0; hand < grid.count; ++hand) {
            const Rect place = grid[hand];
            if (hand < solved) {
                draw_outcome_mark(canvas, place.moved({0, hand + 1 == solved && has_just_scored ? -10 * leap : 0}),
                                  Outcome::Right);
            } else {
                canvas.box(place, {theme::night.faded(0.5F),
                                   {},
                                   place.height / 2,
                                   hand == solved ? theme::ivory : theme::quiet.faded(0.45F),
                                   hand == solved ? 3 : 1.5F});
            }
        }
    });
}

void PlayScene::add_rival_header(Page& page) const {
    const TableLayout layout = hand_.layout(page);
    const auto hands = std::span(game_.history()).first(scoreboard_.hands_shown());
    const int solved = count_right(hands);
    const Avatar face = context_.course().chapter(game_.setup().stop->chapter).rival();
    const Seconds age = context_.now() - ended_at_;
    // At the brisk pace the next hand is already on the table.
    const bool has_just_ended = !hands.empty() && (hand_.has_ended() || age < 1.5);
    const bool has_scored = has_just_ended && is_right(hands.back().outcome);
    const bool is_close = game_.rival_progress() > 0.75;

    Character rival{face};
    if (has_just_ended) {
        rival = reacting(context_, face, !has_scored, static_cast<int>(hands.size()), age);
    } else if (game_.phase() == Phase::Answering) {
        rival = is_close ? Character{face, Mood::Calm, context_.say("rival.nearly"), 0,
                                     static_cast<float>(4 * game_.rival_progress() - 3)}
                         : thinking(face, game_.puzzle(), context_.now() - dealt_at_);
    }
    add_duel_side(page, context_, layout,
                  {.name = display_name(header_.player, context_.messages()),
                   .score = solved,
                   .points_to_win = Rival::points_to_win,
                   .scored_ago = has_scored ? std::optional(age) : std::nullopt});
    add_duel_side(page, context_, layout,
                  {.seat = duel::rival_seat,
                   .name = context_.in_words(stop().name),
                   .score = static_cast<int>(hands.size()) - solved,
                   .points_to_win = Rival::points_to_win,
                   .scored_ago = has_just_ended && !has_scored ? std::optional(age) : std::nullopt,
                   .character = rival});
    add_pill(page, context_.say("duel.first_to", {{"points", Rival::points_to_win}}), duel_header(page, layout)[1],
             theme::strong.centered(), theme::night.faded(0.7F));
}

HandView::Buttons PlayScene::stop_buttons() {
    HandView::Buttons buttons{pause_button()};
    if (!stop().style) {
        buttons.extras.push_back(style_button(context_, hand_.pad()));
    }
    buttons.extras.push_back(help_button());
    if (context_.course().lesson_for(*game_.setup().stop)) {
        buttons.extras.back().label = context_.say("journey.example");
        buttons.extras.back().icon = "play";
    }
    // They lie where Next hand was, so a child who is still tapping that would lose stars unawares.
    const bool has_looked = context_.now() - dealt_at_ > time_to_look;
    buttons.actions = {{"pass",
                        context_.say(game_.setup().rival ? "journey.your_go" : "journey.easier"),
                        [this] { carry_out(Prompt::Pass); },
                        {SDLK_p},
                        Emphasis::Plain,
                        game_.setup().rival ? "skip" : "sprout",
                        has_looked}};
    if (game_.allows_claims()) {
        buttons.actions.push_back(
            {"no_solution", context_.say("play.no_solution"), [this] { confirm(Prompt::Claim); }, {SDLK_QUESTION}});
    }
    buttons.actions.push_back({"hint",
                               context_.say("play.hint"),
                               [this] { carry_out(Prompt::Hint); },
                               {SDLK_h},
                               Emphasis::Plain,
                               "bulb",
                               has_looked});
    return buttons;
}

Question PlayScene::stop_pause() {
    return {context_.say("pause.title"),
            context_.say("journey.paused"),
            {{"end", context_.say("journey.map"), [this] { apply(command::End{}); }, {SDLK_e}, Emphasis::Plain, "flag"},
             {"restart", context_.say("pause.restart"), [this] { restart(); }, {SDLK_r}, Emphasis::Plain, "again"},
             {"resume",
              context_.say("pause.resume"),
              [this] { apply(command::Resume{}); },
              {SDLK_RETURN, SDLK_ESCAPE},
              Emphasis::Main,
              "play"}}};
}

bool PlayScene::add_guide(Page& page, const std::optional<Hint>& hint) const {
    const AnswerPad& pad = hand_.pad();
    std::string control;
    if (!hand_.table().is_face_up() || outcome_) {
        return false;
    }
    if (game_.is_guided() || (hint && (hint->kind != Hint::Kind::LastStep || hint->position.size() == 2))) {
        const std::optional<Appraisal>& appraisal = game_.appraisal();
        const std::optional<Tap> tap = pad.tap_towards(appraisal ? std::optional(appraisal->easiest) : std::nullopt);
        control = tap ? AnswerPad::control_of(*tap) : pad.formula().empty() ? "" : "clear";
    } else if (pad.has_fault() && !pad.board().empty()) {
        control = pad.board().is_finished() ? "undo" : "clear";
    } else if (pad.has_target_early() && !hints_for(pad.board().position(), game_.puzzle().goal())) {
        control = "undo";
    } else if (context_.now() - std::max(context_.last_input_at(), dealt_at_) >
               (game_.hints().empty() ? time_to_get_stuck : time_to_get_stuck_again)) {
        control = "hint";
    }
    add_tapping_finger(page, context_, control);
    return !control.empty() && control != "hint";
}

} // namespace twentyfour
