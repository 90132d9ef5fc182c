#include "scenes/play/scoreboard.hpp"

#include "table/celebration.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/timer_bar.hpp"
#include "words/records_wording.hpp"
#include "words/wording.hpp"

#include <utility>

namespace twentyfour {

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
    if (std::exchange(last_heard_, score_shown()) < score_shown()) {
        context_.play("count");
    }
}

void Scoreboard::lay_out(Page& page) const {
    const Rect header = bands_of(page).header;
    Rect band{header.x, 40, header.width, 68};
    const float side = (band.width - page.area().width * 0.39F) / 2 - 16;
    add_score(page, band.cut_left(side));
    add_clock(page);
    add_marks(page, band.cut_right(side));
}

void Scoreboard::lay_out_flying_points(Page& page) const {
    add_flying_points(page, context_, context_.now() - changed_at_, last_points_, {bands_of(page).header.x + 30, 88});
}

void Scoreboard::add_score(Page& page, Rect area) const {
    add_label(page, display_name(player_, context_.messages()), area.cut_top(26),
              theme::strong.sized(19).colored(theme::quiet));
    if (game_.setup().replay) {
        add_label(page, context_.say("play.unscored"), area, theme::strong);
        return;
    }
    area.cut_left(add_label(page, score_text(score_shown()), area, theme::title.sized(42)).width, 9);
    area.cut_left(
        add_label(page, context_.say("play.points", {{"count", score_shown()}}), area.moved({0, 8}), theme::note).width,
        14);
    if (streak_ >= 2) {
        add_sprite(page, "icons/flame", area.cut_left(24, 2).moved({0, 6}), theme::gold);
        add_label(page, std::to_string(streak_), area.moved({0, 8}), theme::strong.sized(19).colored(theme::gold));
    }
}

void Scoreboard::add_clock(Page& page) const {
    const Point center{page.area().center().x, 57};
    const bool shows_stars = !game_.allows_claims() && game_.appraisal(); // Stars would give away a solvable hand.
    if (const std::optional<Time> left = game_.time_left()) {
        const Rect figures = add_timer_bar(page, context_, *left, game_.clock_length());
        const float reach = page.area().width * 0.195F;
        if (shows_stars && game_.setup().mode != Mode::Classic) {
            add_stars(page, {center.x - reach, center.y - 8, 100, 20}, stars(game_.appraisal()->difficulty));
        }
        const float lingering = engine::progress(changed_at_ + 2 - context_.now(), 0.3);
        if (clock_change_ != Time{} && lingering > 0) {
            const auto seconds = static_cast<int>(std::chrono::round<std::chrono::seconds>(clock_change_).count());
            page.group(lingering, {}, [&] {
                add_pill(page, context_.say("play.clock_change", {{"change", change_text(seconds)}}),
                         {figures.right() + 14, center.y - 15, 130, 30},
                         theme::strong.sized(19).colored(seconds > 0 ? theme::umber : theme::vermilion),
                         seconds > 0 ? theme::gold : theme::ivory);
            });
        }
        return;
    }
    const PracticeChoice& choice = game_.setup().practice;
    const std::string title = game_.setup().replay ? context_.say("play.replay")
                              : choice.technique   ? display_name(*choice.technique, context_.messages())
                              : choice.level       ? level_name(*choice.level, context_.messages())
                                                   : display_name(Mode::Practice, context_.messages());
    add_label(page, title, Rect::around(center, {400, 36}), theme::title.sized(26).centered());
    if (shows_stars) {
        add_stars(page, Rect::around({center.x, 91}, {110, 22}), stars(game_.appraisal()->difficulty));
    }
}

void Scoreboard::add_marks(Page& page, Rect area) const {
    constexpr int most = 10;
    constexpr float size = 20;
    constexpr float gap = 5;
    const int number = game_.hand_number();
    const std::optional<int> count = game_.hand_count();
    add_label(page,
              count ? context_.say("play.hand_of", {{"hand", number}, {"count", *count}})
                    : context_.say("play.hand", {{"hand", number}}),
              area.cut_top(26, 14), theme::strong.sized(19).colored(theme::quiet).right());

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
