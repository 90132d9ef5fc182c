#include "coach/daily_streak.hpp"
#include "platform/keyboard.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/waiting.hpp"
#include "table/hand_list.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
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
          list_(context, game_.hands, [&context](const HandRecord& hand) {
              context.stage().push(make_solver(context, hand.cards, hand.deck));
          }) {
        background_.expect(context.records().ask(background_of, game_.header));
        for (const HandRecord& hand : game_.hands) {
            score_ += hand.points;
            time_ += hand.time;
            paused_ += hand.paused;
        }
    }

    bool handle(const engine::Event& event) override {
        list_.handle(event);
        return false;
    }

    void update() override { background_.update(); }

    void lay_out(Page& page) override {
        Bands bands = bands_of(page);
        list_.add_pager(page, bands.header.cut_right(190, 20).cut_top(66).centered({190, 46}));
        add_heading(page, bands.header, context_.say(is_from_history_ ? "results.past_heading" : "results.heading"),
                    describe(game_.header.rules, context_.messages()));
        add_summary(page, bands.body.cut_left(bands.body.width * 0.25F, 18));
        list_.lay_out(page, bands.body, age());
        add_buttons(page, bands.footer);
    }

private:
    Seconds age() const { return context_.now() - opened_at_; }

    void add_summary(Page& page, const Rect& area) {
        add_box(page, area, theme::framed_panel);
        Rect rest = area.inset(16, 20);
        add_paragraph(page, display_name(game_.header.player, context_.messages()), rest.cut_top(56),
                      theme::title.sized(26).centered());
        const float counted = context_.motion() > 0 ? engine::ease_out(engine::progress(age(), 0.8)) : 1;
        add_label(page, score_text(engine::nearest(static_cast<float>(score_) * counted)), rest.cut_top(112),
                  {engine::Typeface::Bold, 104, theme::bright_gold, engine::Align::Center, theme::deep_gold});
        add_label(page, context_.say("play.points", {{"count", score_}}), rest.cut_top(26, 14), theme::note.centered());
        add_sprite(page, "divider", rest.cut_top(14, 12), theme::gold.faded(0.6F));

        const auto add_figure = [&](const char* name, const std::string& figure) {
            Rect row = rest.cut_top(36).inset(10, 0);
            row.cut_right(add_label(page, figure, row, theme::strong.right()).width, 8);
            add_label(page, context_.say(name), row, theme::note);
        };
        const auto right = std::ranges::count_if(game_.hands, is_right, &HandRecord::outcome);
        add_figure("results.right", fmt::format("{} / {}", right, game_.hands.size()));
        add_figure("results.time", clock_text(time_));
        if (paused_ > Time::zero()) {
            add_figure("results.paused", clock_text(paused_));
        }
        if (background_ && background_->daily) {
            add_figure("results.day_streak", std::to_string(background_->daily_streak));
            add_button(page, context_, rest.cut_bottom(theme::button_height, 6),
                       {"copy",
                        context_.say(copied_ ? "results.copied" : "results.copy"),
                        [this] { copy_daily(); },
                        {SDLK_c},
                        Emphasis::Tile});
        }
        if (background_) {
            add_standing(page, rest);
        } else if (const std::optional<StoreFault> fault = background_.fault()) {
            add_paragraph(page, describe_unreadable(*fault, context_.messages()), rest, theme::note.centered());
        }
    }

    void add_standing(Page& page, Rect area) const {
        const std::optional<Standing>& standing = background_->standing;
        if (!standing) {
            add_paragraph(page, context_.say(why_unranked()), area, theme::note.centered());
            return;
        }
        if (score_ <= 0) {
            add_paragraph(page, context_.say("results.no_medal"), area, theme::note.centered());
            return;
        }
        Rect rest = area.centered({area.width, standing->new_best ? 76.F : 40.F});
        add_label(page, context_.say("results.rank", {{"rank", standing->rank}}), rest.cut_top(40, 6),
                  theme::title.colored(theme::bright_gold).centered());
        if (standing->new_best) {
            add_pill(page, context_.say("board.new_best"), rest, theme::strong.sized(17).centered(), theme::vermilion);
        }
    }

    const char* why_unranked() const {
        const GameHeader& header = game_.header;
        if (header.custom) {
            return "results.custom";
        }
        if (header.rules.mode == Mode::Practice) {
            return "results.practice";
        }
        if (header.rules.mode == Mode::Classic && header.endless) {
            return "results.endless";
        }
        return background_->daily ? "results.second_attempt" : "records.not_saved_yet";
    }

    void add_buttons(Page& page, const Rect& area) {
        engine::Stage& stage = context_.stage();
        Button back = return_button(context_);
        std::vector<Button> right;
        if (const std::vector<Hand> missed = missed_hands(game_.hands); !missed.empty()) {
            const auto replay = [this, missed] {
                context_.stage().push(
                    make_play(context_, game_.header.player, replay_setup(game_.header.rules.deck, missed)));
            };
            right.push_back({"replay", context_.say("results.replay"), replay, {SDLK_r}});
        }
        if (is_from_history_) {
            back.keys.push_back(SDLK_RETURN);
            back.emphasis = Emphasis::Main;
        } else {
            back.action = [&stage] { stage.pop_to_first(); };
            const bool goes_on = background_ && background_->daily && background_->daily->has_hands_left() &&
                                 game_.header.rules.date == context_.today();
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
        add_button_row(page, context_, area, {back}, right);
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
