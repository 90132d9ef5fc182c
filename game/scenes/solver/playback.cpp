#include "scenes/solver/playback.hpp"

#include "table/card_art.hpp"
#include "table/formula_strip.hpp"
#include "ui/basics.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

constexpr Seconds first_step_delay = 1;
constexpr Seconds step_time = 1.9;
constexpr Seconds slide_time = 0.35;
constexpr Seconds settle_time = 0.3;

/// Moves the cards that `part` uses from `unused` to the end of `row`, and notes where each of its steps happens,
/// given that all before it has been reduced to `place` cards by then.
void arrange(const Expression& part, std::size_t place, std::vector<ProblemCard>& unused, std::vector<ProblemCard>& row,
             std::vector<std::size_t>& places) {
    if (part.is_number()) {
        const auto card = std::ranges::find(unused, Rational(part.number()), &ProblemCard::value);
        row.push_back(*card);
        unused.erase(card);
        return;
    }
    arrange(part.left(), place, unused, row, places);
    arrange(part.right(), place + 1, unused, row, places);
    places.push_back(place);
}

/// "8 ÷ 3", or nothing if that would not fit a card.
std::string origin_of(const Step& step) {
    constexpr std::size_t most_bytes = 18;
    const std::string text = display_text(step);
    const std::size_t length = text.find(" =");
    return length <= most_bytes ? text.substr(0, length) : "";
}

void draw_operator(const Canvas& canvas, Operator op, Point center, float size) {
    const Rect disc = Rect::around(center, {size, size});
    canvas.box(disc.moved({0, 4}), {.fill = engine::black.faded(0.45F), .radius = 28, .blur = 8});
    canvas.box(disc, {theme::bright_gold, theme::deep_gold, 28, theme::bright_ivory, 2});
    canvas.sprite("icons/" + operator_icon(op), disc.inset(size / 5), theme::umber);
}

void draw_sparks(const Canvas& canvas, Point center, float reach) {
    constexpr std::array<std::pair<Point, float>, 6> sparks{{{{-0.85F, -0.45F}, 40},
                                                             {{-1.2F, 0.05F}, 22},
                                                             {{-0.8F, 0.42F}, 28},
                                                             {{0.82F, -0.5F}, 26},
                                                             {{1.18F, -0.1F}, 22},
                                                             {{0.88F, 0.36F}, 42}}};
    for (const auto& [offset, size] : sparks) {
        canvas.sprite("spark", Rect::around(center + offset * reach, {size, size}), theme::bright_gold);
    }
}

} // namespace

Playback::Playback(Context& context, const Problem& problem, const Expression& solution)
    : context_(context), deck_(problem.deck), solution_(solution), steps_(steps(solution)) {
    std::vector<ProblemCard> unused = problem.cards;
    std::vector<ProblemCard> row;
    arrange(solution, 0, unused, row, places_);
    rows_.push_back(row);
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const auto left = row.begin() + static_cast<std::ptrdiff_t>(places_[index]);
        *left = {.value = steps_[index].result, .origin = origin_of(steps_[index])};
        row.erase(left + 1);
        rows_.push_back(row);
    }
}

void Playback::play() {
    if (is_at_end()) {
        done_ = 0;
        laid_at_ = context_.now();
        stepped_at_ = engine::long_ago;
    }
    next_step_at_ = context_.now() + first_step_delay;
}

void Playback::step_on() {
    pause();
    advance();
}

void Playback::step_back() {
    pause();
    --done_;
    stepped_at_ = engine::long_ago;
}

void Playback::update() {
    if (next_step_at_ && context_.now() >= *next_step_at_) {
        advance();
        next_step_at_ = is_at_end() ? std::nullopt : std::optional(context_.now() + step_time);
    }
}

void Playback::lay_out(Page& page, Rect area) const {
    add_caption(page, area.cut_bottom(page.is_wide() ? 56 : 84, 14));
    page.add([this, area](const Canvas& canvas) { draw_cards(canvas, area); });
}

void Playback::advance() {
    ++done_;
    stepped_at_ = context_.now();
    context_.play(is_at_end() ? "right-1" : "merge");
}

void Playback::add_caption(Page& page, const Rect& area) const {
    add_box(page, area, theme::framed_panel);
    Rect rest = page.is_wide() ? area.inset(24, 0) : area.inset(14, 6);
    Rect top = rest;
    if (page.is_wide()) {
        rest = rest.inset(130, 0);
    } else {
        top = rest.cut_top(26);
    }
    add_label(page,
              is_at_start() ? context_.say("solver.steps", {{"count", steps_.size()}})
                            : context_.say("solver.step", {{"step", done_}, {"steps", steps_.size()}}),
              top.cut_left(130), theme::note);
    page.add([this, dots = top.cut_right(130)](const Canvas& canvas) {
        Rect left = dots;
        for (std::size_t step = steps_.size(); step > 0; --step) {
            canvas.box(left.cut_right(14, 8).centered({14, 14}),
                       {.fill = step <= done_ ? theme::gold : theme::quiet.faded(0.25F), .radius = 7});
        }
    });
    add_label(page,
              is_at_start() ? display_text(solution_) + " = " + display_text(steps_.back().result)
                            : display_text(steps_[done_ - 1]),
              rest, theme::title.colored(is_at_end() ? theme::bright_gold : theme::ivory).centered());
}

void Playback::draw_cards(const Canvas& canvas, const Rect& table) const {
    const float card_gap = std::min(table.width * 0.03F, 26.F);
    const float width = std::min(table.height / card_proportion,
                                 (table.width + card_gap) / static_cast<float>(rows_.front().size()) - card_gap);
    const auto center_of = [&](std::size_t place, std::size_t row) {
        return place_in_row(table, width + card_gap, place, rows_[row].size());
    };
    const auto draw = [&](const Canvas& target, const ProblemCard& card, std::size_t place, Point center, float scale) {
        // One after another, so that no frame has more than one new card to paint.
        const Seconds age = context_.now() - laid_at_ - 0.04 * static_cast<double>(place);
        draw_problem_card(target, card, deck_, width, center, age, {.scale = scale});
    };
    const Seconds since_step = context_.now() - stepped_at_;
    const float motion = context_.motion();

    const float slid = engine::ease_in_out(engine::progress(since_step, slide_time));
    if (slid < 1) {
        const std::vector<ProblemCard>& before = rows_[done_ - 1];
        for (std::size_t place = 0; place < before.size(); ++place) {
            const Point goal = center_of(place > places_[done_ - 1] ? place - 1 : place, done_);
            draw(canvas.faded(motion > 0 ? 1 : 1 - slid), before[place], place,
                 engine::between(center_of(place, done_ - 1), goal, slid * motion), 1);
        }
        if (motion > 0) {
            return;
        }
    }

    const float settled = engine::progress(since_step - slide_time, settle_time);
    const Canvas marks = canvas.faded(std::min(settled, engine::progress(context_.now() - laid_at_ - 0.3, 0.2)));
    const std::size_t next = is_at_end() ? 0 : places_[done_];
    draw_card_glow(marks, width, center_of(next, done_));
    if (is_at_end()) {
        draw_sparks(marks, table.center(), width * (1 - 0.3F * (1 - engine::ease_out(settled)) * motion));
    } else {
        draw_card_glow(marks, width, center_of(next + 1, done_));
    }
    for (std::size_t place = 0; place < rows_[done_].size(); ++place) {
        const bool is_new = !is_at_start() && place == places_[done_ - 1];
        draw(canvas.faded(slid), rows_[done_][place], place, center_of(place, done_),
             is_new ? 1 + 0.1F * engine::arch(settled) * motion : 1);
    }
    if (!is_at_end()) {
        draw_operator(marks, steps_[done_].op,
                      engine::between(center_of(next, done_), center_of(next + 1, done_), 0.5F),
                      std::min(width / 2, 56.F));
    }
}

} // namespace twentyfour
