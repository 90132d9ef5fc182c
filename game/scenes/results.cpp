#include "coach/daily_streak.hpp"
#include "platform/keyboard.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/waiting.hpp"
#include "table/hand_list.hpp"
#include "ui/basics.hpp"
#include "ui/screen.hpp"
#include "words/records_wording.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

/// What the records add to a game's own hands.
struct Background {
    std::optional<Standing> standing;
    std::optional<DailyAttempt> daily;
    int daily_streak = 0;
};

Background background_of(const Store& store, const GameHeader& game) {
    Background background{store.standing(game.id)};
    if (const std::optional<Date>& date = game.rules.date) {
        background.daily = store.daily_attempt(game.player, *date);
        background.daily_streak = daily_streak(store.daily_dates(game.player), *date);
    }
    return background;
}

class Results final : public engine::Scene {
public:
    Results(Context& context, FinishedGame game, bool is_from_history)
        : context_(context), game_(std::move(game)), is_from_history_(is_from_history),
          list_{
              .hands = game_.hands,
              .shows_targets = game_.header.rules.variant.goal.target == any_target,
              .open = [&context](const HandRecord& hand) { context.stage().push(make_solver(context, hand.puzzle)); }} {
        background_.expect(context.records().ask(background_of, game_.header));
        solutions_.expect(context.executor().submit([hands = game_.hands] { return solutions_of(hands); }));
        for (const HandRecord& hand : game_.hands) {
            score_ += hand.points;
            time_ += hand.time;
            paused_ += hand.paused;
        }
    }

    void update() override {
        background_.update();
        if (solutions_.update()) {
            list_.solutions = *solutions_;
        }
    }

    void lay_out(Page& page) override {
        add_screen(page, context_, frame(page), [&](const ScreenRoom& room) {
            const auto [summary, list] =
                page.is_upright() ? rows(room.body, 8, 176, Share{})
                                  : columns(room.body, 18, page.is_wide() ? room.body.width * 0.21F : 236, Share{});
            add_summary(page, summary);
            add_hand_list(page, context_, position_, list, list_, age());
        });
    }

private:
    Seconds age() const { return context_.now() - opened_at_; }
    bool is_daily() const { return background_ && background_->daily; }

    void add_summary(Page& page, const Rect& area) {
        add_box(page, area, theme::framed_panel);
        if (page.is_upright()) {
            const auto [score, details] = columns(area.inset(12, 8), 10, Share{}, Share{1.3F});
            add_score(page, score);
            add_details(page, details);
            return;
        }
        const bool has_button = page.is_wide() && is_daily();
        const auto [score, divider, details, button] =
            page.is_wide() ? rows(area.inset(14, 20), 12, 190, 14, Share{}, has_button ? page.target() : 0)
                           : rows(area.inset(12, 8), 2, 124, 0, Share{}, 0);
        add_score(page, score);
        add_sprite(page, "divider", divider, theme::gold.faded(0.6F));
        add_details(page, details);
        if (has_button) {
            add_button(page, context_, button, copy_button());
        }
    }

    void add_score(Page& page, const Rect& area) const {
        const auto [name, score, unit] = rows(area, 0, page.is_wide() ? 56 : 46, Share{}, 24);
        add_paragraph(page, display_name(game_.header.player, context_.messages()), name, theme::large.centered());
        const float counted = context_.motion() > 0 ? engine::ease_out(engine::progress(age(), 0.8)) : 1;
        add_label(page, score_text(engine::nearest(static_cast<float>(score_) * counted)), score,
                  theme::gold_figure(score));
        add_label(page, context_.say("play.points", {{"count", score_}}), unit, theme::note.centered());
    }

    void add_details(Page& page, Rect rest) const {
        const auto add_figure = [&](const char* name, const std::string& figure) {
            Rect row = rest.cut_top(page.is_wide() ? 36 : 24).inset(8, 0);
            row.cut_right(add_label(page, figure, row, theme::strong.right()).width, 8);
            add_label(page, context_.say(name), row, theme::note);
        };
        const auto right = std::ranges::count_if(game_.hands, is_right, &HandRecord::outcome);
        add_figure("results.right", fmt::format("{} / {}", right, game_.hands.size()));
        add_figure("results.time", clock_text(time_));
        if (paused_ > Time::zero()) {
            add_figure("results.paused", clock_text(paused_));
        }
        if (is_daily()) {
            add_figure("results.day_streak", std::to_string(background_->daily_streak));
        }
        if (background_) {
            add_standing(page, rest);
        } else if (const std::optional<StoreFault> fault = background_.fault()) {
            // The notice at the top gives the cause, where there is no room for it here.
            add_paragraph(page,
                          page.is_wide() ? describe_unreadable(*fault, context_.messages())
                                         : context_.say("results.no_rank"),
                          rest, theme::note.centered());
        }
    }

    void add_standing(Page& page, const Rect& area) const {
        const std::optional<Standing>& standing = background_->standing;
        if (!standing || score_ <= 0) {
            add_paragraph(page, context_.say(standing ? "results.no_medal" : why_unranked()), area,
                          theme::note.centered());
            return;
        }
        const auto [rank, badge] = rows(area, 2, 34, standing->new_best ? 28 : 0);
        add_label(page, context_.say("results.rank", {{"rank", standing->rank}}), rank,
                  theme::title.colored(theme::bright_gold).centered());
        if (standing->new_best) {
            add_pill(page, context_.say("board.new_best"), badge, theme::label.centered(), theme::vermilion);
        }
    }

    const char* why_unranked() const {
        switch (placing_of(game_.header)) {
        case Placing::Custom:
            return "results.custom";
        case Placing::Unranked:
            return "results.practice";
        case Placing::CareerOnly:
            return "results.endless";
        case Placing::Board:
            break;
        }
        return is_daily() ? "results.second_attempt" : "records.not_saved_yet";
    }

    Button copy_button() {
        return {"copy", context_.say(copied_ ? "results.copied" : "results.copy"), [this] { copy_daily(); }, {SDLK_c}};
    }

    ScreenFrame frame(const Page& page) {
        engine::Stage& stage = context_.stage();
        Button back = return_button(context_);
        std::vector<Button> right;
        if (!page.is_wide() && is_daily()) {
            right.push_back(copy_button());
        }
        if (const std::vector<Puzzle> missed = missed_hands(game_.hands); !missed.empty()) {
            const auto replay = [this, missed] {
                context_.stage().push(
                    make_play(context_, game_.header.player, replay_setup(game_.header.rules.variant, missed)));
            };
            right.push_back({"replay", context_.say("results.replay"), replay, {SDLK_r}});
        }
        if (is_from_history_) {
            back.keys.push_back(SDLK_RETURN);
            back.emphasis = Emphasis::Main;
        } else {
            back.action = [&stage] { stage.pop_to_first(); };
            const bool goes_on =
                is_daily() && background_->daily->has_hands_left() && game_.header.rules.date == context_.today();
            right.push_back(
                {"again",
                 context_.say(goes_on ? "button.go_on" : "button.play_again"),
                 [this, &stage] { stage.replace(make_play_again(context_, game_.header.player, game_.setup)); },
                 {SDLK_y}});
            right.push_back({"hero_board",
                             context_.say("title.hero_board"),
                             [this, &stage] { stage.replace(make_hero_board(context_, game_)); },
                             {SDLK_RETURN, SDLK_n},
                             Emphasis::Main});
        }
        return {context_.say(is_from_history_ ? "results.past_heading" : "results.heading"),
                describe(game_.header.rules, context_.messages()),
                {back},
                right};
    }

    void copy_daily() {
        engine::set_clipboard_text(daily_share_text(*game_.header.rules.date, background_->daily->hands,
                                                    background_->daily_streak, context_.messages()));
        copied_ = true;
    }

    Context& context_;
    FinishedGame game_;
    bool is_from_history_;
    HandList list_;
    ScrollPosition position_;
    Pending<std::vector<std::optional<Expression>>> solutions_;
    Lookup<Background> background_;
    Seconds opened_at_ = context_.now();
    int score_ = 0;
    Time time_{};
    Time paused_{};
    bool copied_ = false;
};

} // namespace

ScenePointer make_results(Context& context, FinishedGame game) {
    return std::make_unique<Results>(context, std::move(game), false);
}

ScenePointer make_past_game(Context& context, const GameHeader& header) {
    return make_when_ready(context, context.records().ask(&Store::hands_of, header.id),
                           [&context, header](const Reading<std::vector<HandRecord>>& hands) -> ScenePointer {
                               if (const std::optional<StoreFault> fault = hands.fault()) {
                                   return make_trouble(context, context.say("results.unreadable"),
                                                       describe_unreadable(*fault, context.messages()));
                               }
                               return std::make_unique<Results>(context, FinishedGame{header, {}, hands.value()}, true);
                           });
}

} // namespace twentyfour
