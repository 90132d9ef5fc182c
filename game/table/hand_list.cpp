#include "table/hand_list.hpp"

#include "table/card_art.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

constexpr std::size_t rows_on_a_page = 10;

struct Columns {
    Rect mark;
    Rect cards;
    Rect answer;
    Rect solution;
    Rect points;
};

Columns columns_of(const Rect& row) {
    Rect rest = row.inset(12, 0);
    const Rect mark = rest.cut_left(26, 10);
    const Rect cards = rest.cut_left(std::min(row.width * 0.245F, 220.F), 16);
    const Rect points = rest.cut_right(40, 4);
    return {mark, cards, rest.column(0, 2, 10), rest.column(1, 2, 10), points};
}

/// A line with small print under it. Returns what is left of the small print's row.
Rect add_cell(Page& page, const Rect& area, std::string_view text, Color color, std::string_view small_print) {
    const float zoom = area.height > 56 ? 1.15F : 1;
    Rect lines = area.centered({area.width, 42 * zoom});
    add_label(page, text, lines.cut_top(23 * zoom), theme::strong.sized(19 * zoom).colored(color));
    lines.cut_left(add_label(page, small_print, lines, theme::note.sized(15 * zoom)).width, 8);
    return lines;
}

} // namespace

HandList::HandList(Ui& ui, std::span<const HandRecord> hands, std::function<void(const HandRecord&)> open)
    : ui_(ui), hands_(hands), open_(std::move(open)) {
    turn_to(0);
}

void HandList::handle(const engine::Event& event) {
    if (const std::size_t wanted = page_after_scroll(event, page_number_, page_count()); wanted != page_number_) {
        turn_to(wanted);
    }
}

void HandList::lay_out(Page& page, Rect area, Seconds age) const {
    const Columns heads = columns_of(area.cut_top(22, 4));
    const TextStyle style = theme::strong.sized(16);
    add_label(page, ui_.say("results.cards"), heads.cards, style);
    add_label(page, ui_.say("results.answer"), heads.answer, style);
    add_label(page, ui_.say("results.solution"), heads.solution, style);

    Rect advice = area.cut_bottom(22, 4).inset(12, 0);
    const int rows = static_cast<int>(std::clamp<std::size_t>(hands_.size(), 6, rows_on_a_page));
    for (int row = 0; row < std::ssize(appraisals_); ++row) {
        const float shown = engine::ease_out(engine::progress(age - 0.035 * row, 0.3));
        page.group(shown, {50 * (1 - shown) * ui_.motion(), 0}, [&] { add_row(page, area.row(row, rows, 4), row); });
    }
    advice.y = area.row(static_cast<int>(appraisals_.size()), rows, 4).y + 2;
    add_sprite(page, "icons/search", advice.cut_left(26, 10).inset(2), theme::gold);
    add_label(page, ui_.say("solver.from_list"), advice, theme::note.sized(17));
}

void HandList::add_pager(Page& page, const Rect& area) {
    twentyfour::add_pager(page, ui_, area, page_number_, page_count(), [this](std::size_t to) { turn_to(to); });
}

void HandList::turn_to(std::size_t page_number) {
    page_number_ = page_number;
    appraisals_.clear();
    const std::span<const HandRecord> rest = hands_.subspan(page_number * rows_on_a_page);
    for (const HandRecord& hand : rest.first(std::min(rest.size(), rows_on_a_page))) {
        appraisals_.push_back(appraise(values_of(hand.cards, hand.deck)));
    }
}

std::size_t HandList::page_count() const {
    return (hands_.size() + rows_on_a_page - 1) / rows_on_a_page;
}

void HandList::add_row(Page& page, const Rect& area, std::size_t row) const {
    const std::size_t index = page_number_ * rows_on_a_page + row;
    const HandRecord& hand = hands_[index];
    const Messages& messages = ui_.messages();
    const Columns columns = columns_of(area);
    add_row_button(page, ui_, area, fmt::format("hand.{}", index), [this, &hand] { open_(hand); },
                   {.fill = theme::panel.fill, .radius = 12});
    page.add([=, &hand](const Canvas& canvas) {
        draw_outcome_mark(canvas, columns.mark.centered({26, 26}), hand.outcome);
        draw_small_hand(canvas, columns.cards.centered({columns.cards.width, std::min(area.height - 10, 52.F)}),
                        hand.cards);
    });

    const bool is_claim = hand.outcome == Outcome::RightClaim || hand.outcome == Outcome::WrongClaim;
    add_cell(page, columns.answer,
             is_claim              ? messages("play.no_solution")
             : hand.answer.empty() ? "—"
                                   : display_formula(hand.answer),
             theme::ivory,
             messages("results.outcome",
                      {{"outcome", display_name(hand.outcome, messages)}, {"time", clock_text(hand.time)}}));
    if (const std::optional<Appraisal>& appraisal = appraisals_[row]) {
        const Rect spare = add_cell(page, columns.solution, display_text(appraisal->easiest), theme::bright_gold,
                                    display_name(appraisal->technique, messages));
        const float size = std::min(spare.width / max_stars, 14.F);
        add_stars(page, spare.centered({spare.width, size}), stars(appraisal->difficulty));
    } else {
        add_label(page, messages("results.none"), columns.solution, theme::note);
    }
    add_label(page, change_text(hand.points), columns.points,
              theme::strong.colored(hand.points > 0 ? theme::gold : theme::ivory).right());
}

} // namespace twentyfour
