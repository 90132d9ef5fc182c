#include "scenes/results_summary.hpp"

#include "coach/daily_streak.hpp"
#include "records/records.hpp"
#include "table/avatars.hpp"
#include "table/celebration.hpp"
#include "ui/basics.hpp"
#include "words/records_wording.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

constexpr Seconds counting_time = 0.8;

ResultsSummary::Background background_of(const Store& store, const GameHeader& game) {
    ResultsSummary::Background background{store.standing(game.id)};
    if (const std::optional<Date>& date = game.rules.date) {
        background.daily = store.daily_attempt(game.player, *date);
        background.daily_streak = daily_streak(store.daily_dates(game.player), *date);
    }
    return background;
}

} // namespace

ResultsSummary::ResultsSummary(Context& context, const FinishedGame& game, bool has_just_ended)
    : context_(context), game_(game), has_just_ended_(has_just_ended) {
    background_.expect(context.records().ask(background_of, game.header));
}

void ResultsSummary::update() {
    background_.update();
    if (!cheered_at_ && age() >= counting_time && feat()) {
        cheered_at_ = context_.now();
        context_.play("fanfare");
    }
}

std::optional<std::string_view> ResultsSummary::feat() const {
    // A first game is a best too, but no feat.
    const bool is_best = background_ && background_->standing && background_->standing->new_best &&
                         background_->standing->other_best && review_.score > 0;
    const bool is_flawless = is_perfect(game_.hands, game_.setup.hands);
    if (!has_just_ended_ || (!is_best && !is_flawless)) {
        return std::nullopt;
    }
    return is_flawless ? "results.perfect" : "results.best";
}

void ResultsSummary::lay_out(Page& page, const Rect& area) const {
    add_box(page, area,
            feat() ? BoxStyle{theme::night.faded(0.85F), {}, 20, theme::bright_gold, 3} : theme::framed_panel);
    Rect rest = area.inset(12, page.is_wide() ? 14 : 8);
    Rect score = page.is_upright() ? rest.cut_left(rest.width * 0.47F, 8) : rest.cut_top(page.is_wide() ? 164 : 82, 4);
    if (page.is_upright()) {
        add_standing(page, score.cut_bottom(76));
    }
    add_score(page, score);
    add_figures(page, rest);
    if (!page.is_upright()) {
        add_standing(page, rest);
    }
    if (cheered_at_) {
        add_fireworks(page, context_, score, context_.now() - *cheered_at_);
    }
}

void ResultsSummary::add_score(Page& page, const Rect& area) const {
    auto [player, score] = rows(area, 0, page.is_wide() ? 58 : 44, Share{});
    const std::string name = display_name(game_.header.player, context_.messages());
    const float picture = page.is_wide() ? 46 : 36;
    player = player.at_most({page.typesetter().width(name, theme::strong) + picture + 12, player.height});
    add_sprite(page, avatar_sprite(context_.roster().preferences_of(game_.header.player).avatar),
               player.cut_left(picture, 8).square());
    add_label(page, name, player, theme::strong);

    const std::string unit = context_.say("play.points", {{"count", review_.score}});
    if (page.is_wide()) {
        add_label(page, unit, score.cut_bottom(24), theme::note.centered());
    } else {
        const float width = page.typesetter().width(score_text(review_.score), theme::gold_figure(score)) + 8;
        score = score.at_most({width + page.typesetter().width(unit, theme::note) + 4, score.height});
        add_label(page, unit, score.cut_right(score.width - width).cut_bottom(28), theme::note);
    }
    const float counted = context_.motion() > 0 ? engine::ease_out(engine::progress(age(), counting_time)) : 1;
    add_label(page, score_text(engine::nearest(static_cast<float>(review_.score) * counted)), score,
              theme::gold_figure(score));
}

void ResultsSummary::add_figures(Page& page, Rect& room) const {
    std::vector<std::pair<const char*, std::string>> figures{
        {"results.right", fmt::format("{} / {}", review_.right, game_.hands.size())},
        {"results.time", fine_clock_text(review_.time)}};
    if (review_.paused > Time::zero()) {
        figures.emplace_back("results.paused", fine_clock_text(review_.paused));
    }
    if (review_.median) {
        figures.emplace_back("results.median", seconds_text(*review_.median, context_.messages()));
        figures.emplace_back("results.best_streak", std::to_string(review_.best_streak));
    }
    if (is_daily()) {
        figures.emplace_back("results.day_streak", std::to_string(background_->daily_streak));
    }
    const float height = page.is_low() ? 23 : std::min(room.height / static_cast<float>(figures.size()), 34.F);
    for (const auto& [name, figure] : figures) {
        Rect row = room.cut_top(height).inset(4, 0);
        row.cut_right(add_label(page, figure, row, (page.is_low() ? theme::label : theme::strong).right()).width, 8);
        add_label(page, context_.say(name), row, theme::note);
    }
}

void ResultsSummary::add_standing(Page& page, Rect area) const {
    if (!background_) {
        if (const std::optional<StoreFault> fault = background_.fault()) {
            // The notice at the top gives the cause, where there is no room for it here.
            add_paragraph(page,
                          page.is_wide() ? describe_unreadable(*fault, context_.messages())
                                         : context_.say("results.no_rank"),
                          area, theme::note.centered());
        }
        return;
    }
    const std::optional<Standing>& standing = background_->standing;
    if (!standing || review_.score <= 0) {
        add_paragraph(page, context_.say(standing ? "results.no_medal" : why_unranked()), area, theme::note.centered());
        return;
    }
    const auto [rank, badge, gap] = rows(area, 2, page.is_wide() ? 38 : 28,
                                         standing->new_best && (page.is_wide() || !standing->other_best) ? 28 : 0,
                                         standing->other_best ? std::min(area.height - 30, 48.F) : 0);
    add_label(page,
              standing->new_best || !standing->other_best
                  ? context_.say("results.rank", {{"rank", standing->rank}})
                  : context_.say("results.best_rank", {{"rank", standing->other_best->rank}}),
              rank, (page.is_wide() ? theme::title : theme::large).colored(theme::bright_gold).centered());
    if (!badge.empty()) {
        add_pill(page, context_.say("board.new_best"), badge, theme::label.centered(), theme::vermilion);
    }
    if (standing->other_best) {
        add_paragraph(page, gap_to(standing->other_best->game, standing->new_best), gap,
                      theme::note.colored(theme::ivory).centered());
    }
}

/// In points, or between equal scores in time, as the board ranks them.
std::string ResultsSummary::gap_to(const GameSummary& best, bool is_ahead) const {
    Time time{};
    for (const HandRecord& hand : game_.hands) {
        time += hand.time + hand.paused;
    }
    const int points = std::abs(review_.score - best.score);
    return context_.say(
        fmt::format("results.{}.{}", is_ahead ? "ahead" : "behind", points > 0 ? "points" : "time"),
        {{"count", points}, {"time", seconds_text(std::chrono::abs(time - best.time), context_.messages(), 2)}});
}

const char* ResultsSummary::why_unranked() const {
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

} // namespace twentyfour
