#include "scenes/play/scoreboard.hpp"

#include "table/celebration.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/timer_bar.hpp"
#include "words/records_wording.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

#include <utility>

namespace twentyfour {
namespace {

/// For the score, the clock and the marks.
std::array<Rect, 3> parts_of(const Page& page, const Rect& header) {
    if (page.is_upright()) {
        const auto [clock, score] = columns(header, 4, Share{}, 124);
        return {score, clock, {}};
    }
    return page.is_wide() ? columns(header, 16, Share{}, Share{1.64F}, Share{})
                          : columns(header, 12, 288, Share{}, 168);
}

} // namespace

Scoreboard::Scoreboard(Context& context, const Game& game, Nickname player)
    : context_(context), game_(game), player_(std::move(player)) {}

void Scoreboard::take_in(const event::Resumed& resumed) {
    if (resumed.clock_change != Time{}) {
        last_points_ = 0;
        streak_ = game_.streak();
        clock_change_ = resumed.clock_change;
        changed_at_ = context_.now();
    }
}

void Scoreboard::take_in(const event::HandFinished& finished) {
    ++hands_;
    last_points_ = finished.record.points;
    total_ += last_points_;
    streak_ = game_.streak();
    clock_change_ = finished.clock_change;
    changed_at_ = context_.now();
}

void Scoreboard::update() {
    if (context_.now() - changed_at_ >= points_flight_time - 0.05) {
        score_.aim(static_cast<float>(total_), context_.now(), 0.35);
    }
    if (std::exchange(last_heard_, score_shown()) < score_shown() && !game_.setup().stop) {
        context_.play("count");
    }
}

void Scoreboard::lay_out(Page& page, const TableLayout& layout) const {
    const auto [score, clock, marks] = parts_of(page, layout.header);
    add_clock(page, clock);
    if (page.is_upright()) {
        add_brief_score(page, score);
    } else {
        add_score(page, score);
        add_marks(page, marks);
    }
}

void Scoreboard::lay_out_flying_points(Page& page, const TableLayout& layout, bool keeps_clear_of_cards) const {
    const Rect score = parts_of(page, layout.header)[0];
    add_flying_points(page, context_, layout.cards, context_.now() - changed_at_, last_points_,
                      page.is_upright() ? score.center() : Rect(score).cut_left(60).row(1, 2).center(),
                      keeps_clear_of_cards);
}

void Scoreboard::add_score(Page& page, Rect area) const {
    add_label(page, display_name(player_, context_.messages()), area.cut_top(24), theme::label.colored(theme::quiet));
    if (game_.setup().replay) {
        add_label(page,
                  hands_ == 0
                      ? context_.say("play.unscored")
                      : context_.say("play.last_time",
                                     {{"time", seconds_text(game_.history()[hands_ - 1].time, context_.messages())}}),
                  area, theme::strong);
        return;
    }
    area.cut_left(add_label(page, score_text(score_shown()), area, theme::figure(area)).width, 9);
    area.cut_left(
        add_label(page, context_.say("play.points", {{"count", score_shown()}}), Rect(area).cut_bottom(28), theme::note)
            .width,
        14);
    add_streak(page, area);
}

void Scoreboard::add_brief_score(Page& page, const Rect& area) const {
    const auto [streak, figures] = columns(area, 2, 46, Share{});
    const auto [score, count] = rows(figures, 0, Share{}, 22);
    const std::optional<int> hands = game_.hand_count();
    if (!game_.setup().replay) {
        add_label(page, score_text(score_shown()), score, theme::figure(score).right());
    }
    if (hands) {
        add_label(page, fmt::format("{} / {}", game_.hand_number(), *hands), count, theme::note.right());
    }
    add_streak(page, streak);
}

void Scoreboard::add_streak(Page& page, Rect area) const {
    if (streak_ < 2) {
        return;
    }
    // The flame grows and reddens up to ten in a row, and leaps at each.
    const float heat = static_cast<float>(std::min(streak_, 10) - 2) / 8;
    const Color color = engine::mix(theme::gold, theme::flame, 2 * heat);
    const Rect figure = page.is_upright() ? area.cut_bottom(22) : area.moved({38, 0}).cut_bottom(28).cut_left(48);
    const Rect flame = (page.is_upright() ? area : area.cut_left(38)).centered(Size{1, 1} * (24 + 14 * heat));
    const float leap = engine::arch(engine::progress(context_.now() - changed_at_, 0.4)) * context_.motion();
    page.add([=](const Canvas& canvas) {
        canvas.faded(0.5F * heat + 0.4F * leap)
            .box(flame.centered({26, 26}), {.fill = theme::flame, .radius = 13, .blur = 16});
        canvas.sprite("icons/flame", flame, color, {.scale = 1 + 0.5F * leap});
    });
    const TextStyle style = theme::label.colored(color);
    add_label(page, std::to_string(streak_), figure, page.is_upright() ? style.centered() : style);
}

void Scoreboard::add_clock(Page& page, const Rect& area) const {
    // Stars would give away a solvable hand.
    const bool shows_stars = game_.policy().shows_level && !game_.allows_claims() && game_.appraisal();
    if (const std::optional<Time> left = game_.time_left()) {
        const std::array<Rect, 2> sides = add_timer_bar(page, context_, area, *left, game_.clock_length());
        if (shows_stars) {
            add_chillies(page, sides[0].centered({sides[0].width, std::min(sides[0].width / max_stars, 20.F)}),
                         stars(game_.appraisal()->difficulty));
        }
        const float lingering = engine::progress(changed_at_ + 2 - context_.now(), 0.3);
        if (clock_change_ != Time{} && lingering > 0) {
            const auto seconds = static_cast<int>(std::chrono::round<std::chrono::seconds>(clock_change_).count());
            page.group(lingering, {}, [&] {
                const std::string change = change_text(seconds);
                add_pill(page, page.is_upright() ? change : context_.say("play.clock_change", {{"change", change}}),
                         sides[1].inset(0, 7), theme::label.colored(seconds > 0 ? theme::umber : theme::vermilion),
                         seconds > 0 ? theme::gold : theme::ivory);
            });
        }
        return;
    }
    const GameSetup& setup = game_.setup();
    const std::string title = setup.replay                ? context_.say("play.replay")
                              : setup.practice.technique  ? display_name(*setup.practice.technique, context_.messages())
                              : setup.variant == make_ten ? describe(make_ten, context_.messages())
                              : setup.practice.level      ? level_name(*setup.practice.level, context_.messages())
                                                          : display_name(setup.mode, context_.messages());
    const auto [name, rating] = rows(area, 2, 36, 22);
    add_label(page, title, name, theme::large.centered());
    if (shows_stars) {
        const int level = stars(game_.appraisal()->difficulty);
        const auto [word, marks] = columns(rating, 8, Share{}, Share{1.2F});
        add_label(page, level_name(level, context_.messages()), word, theme::note.right());
        add_chillies(page, marks, level);
    }
}

void Scoreboard::add_marks(Page& page, Rect area) const {
    constexpr int most = 10;
    constexpr float gap = 4;
    const float size = std::min((area.width + gap) / most - gap, 20.F);
    const int number = game_.hand_number();
    const std::optional<int> count = game_.hand_count();
    add_label(page,
              count ? context_.say("play.hand_of", {{"hand", number}, {"count", *count}})
                    : context_.say("play.hand", {{"hand", number}}),
              area.cut_top(24, 12), theme::label.colored(theme::quiet).right());

    // A long game shows its latest ten.
    const int last = std::max(std::min(count.value_or(number), most), number);
    const int first = std::max(last - most, 0);
    const Rect row = area.cut_top(size).cut_right(static_cast<float>(last - first) * (size + gap) - gap);
    page.add([=, this](const Canvas& canvas) {
        for (int hand = first; hand < last; ++hand) {
            const Rect place = row.column(hand - first, last - first, gap);
            if (hand < static_cast<int>(hands_)) {
                draw_outcome_mark(canvas, place, game_.history()[hand].outcome);
            } else {
                const bool is_current = hand + 1 == number;
                canvas.box(place, {.radius = size / 2,
                                   .border = is_current ? theme::ivory : theme::quiet.faded(0.45F),
                                   .border_width = is_current ? 2.5F : 1.5F});
            }
        }
    });
}

} // namespace twentyfour
