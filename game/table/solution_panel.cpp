#include "table/solution_panel.hpp"

#include "table/formula_strip.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

/// Lays something out so that it fades in and rises, `age` after its cue.
void appear(Page& page, const Ui& ui, Seconds age, const std::function<void()>& lay_out) {
    const float shown = engine::ease_out(engine::progress(age, 0.25));
    page.group(shown, {0, 12 * (1 - shown) * ui.motion()}, lay_out);
}

void add_headline(Page& page, Rect row, const Explanation& explanation) {
    page.add([mark = row.cut_left(row.height, 12), outcome = explanation.outcome](const Canvas& canvas) {
        draw_outcome_mark(canvas, mark, outcome);
    });
    if (!explanation.answer.empty()) {
        add_label(page, display_formula(explanation.answer), row.cut_right(300, 16), theme::note.sized(22).right());
    }
    add_label(page, explanation.headline, row, theme::title.sized(26));
}

void add_solution(Page& page, const Ui& ui, Rect row, const Explanation& explanation) {
    const Appraisal& appraisal = *explanation.appraisal;
    Rect side = row.cut_right(230, 12);
    add_label(page, display_name(appraisal.technique, ui.messages()), side.cut_top(32, 2),
              theme::strong.sized(21).colored(theme::gold).right());
    add_stars(page, side.cut_right(5 * 22).cut_top(22), stars(appraisal.difficulty));

    const FormulaStrip strip(page.typesetter(), to_text(appraisal.easiest), explanation.cards, explanation.deck,
                             Rect(row).cut_left(row.width - 100));
    page.add([strip](const Canvas& canvas) { strip.draw(canvas); });
    row.cut_left(strip.bounds({0, Formula::max_length}).width, 10);
    add_label(page, "= 24", row, theme::title.sized(34).colored(theme::gold));
}

} // namespace

void add_solution_panel(Page& page, const Ui& ui, const Rect& area, const Explanation& explanation, Seconds age) {
    Rect inside = area.inset(28, 20);
    appear(page, ui, age + 0.05, [&] {
        add_box(page, area, theme::framed_panel);
        add_headline(page, inside.cut_top(36, 14), explanation);
    });
    if (!explanation.appraisal) {
        appear(page, ui, age - 0.3, [&] {
            add_label(page, ui.say("verdict.no_solution"), inside, theme::title.colored(theme::gold).centered());
        });
        return;
    }
    appear(page, ui, age - 0.3, [&] { add_solution(page, ui, inside.cut_top(58, 18), explanation); });
    const std::vector<Step> working = steps(explanation.appraisal->easiest);
    const int count = static_cast<int>(working.size());
    for (int index = 0; index < count; ++index) {
        appear(page, ui, age - 0.7 - 0.4 * index, [&] {
            const Rect place = inside.column(index, count, 36);
            add_box(page, place, {.fill = theme::quiet.faded(0.12F), .radius = 12});
            add_label(page, display_text(working[index]), place.inset(10, 0), theme::strong.sized(24).centered());
            if (index > 0) {
                add_sprite(page, "icons/right", Rect::around({place.x - 18, place.center().y}, {20, 20}), theme::gold);
            }
        });
    }
}

void add_right_answer(Page& page, const Ui& ui, const Rect& area, std::string_view headline, const HandRecord& hand,
                      Seconds age) {
    Rect rest = area.inset(20, 0);
    rest.cut_top(38);
    const Rect bar = rest.cut_top(84, 14);
    add_box(page, bar, {.fill = theme::gold.faded(0.5F), .radius = 20, .blur = 16});
    add_box(page, bar, {theme::night, {}, 20, theme::bright_gold, 2.5F});
    if (hand.outcome == Outcome::RightClaim) {
        add_label(page, headline, bar.inset(24, 0), theme::title.colored(theme::bright_gold).centered());
        return;
    }
    Rect inside = bar.inset(24, 11);
    add_label(page, "= 24", inside.cut_right(130), theme::title.sized(36).colored(theme::bright_gold).right());
    page.add([strip = FormulaStrip(page.typesetter(), hand.answer, hand.cards, hand.deck, inside)](
                 const Canvas& canvas) { strip.draw(canvas); });
    appear(page, ui, age, [&] { add_label(page, headline, rest, theme::title.centered()); });
}

} // namespace twentyfour
