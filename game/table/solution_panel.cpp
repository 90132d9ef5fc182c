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

std::string target_text(const Puzzle& puzzle) {
    return "= " + std::to_string(puzzle.goal().target);
}

void add_headline(Page& page, Rect row, const HandEnding& ending) {
    page.add([mark = row.cut_left(36, 12).square(), outcome = ending.outcome](const Canvas& canvas) {
        draw_outcome_mark(canvas, mark, outcome);
    });
    if (!ending.answer.empty()) {
        const TextStyle style = page.is_wide() ? theme::body.colored(theme::quiet).right() : theme::note;
        add_label(page, display_formula(ending.answer), page.is_wide() ? row.cut_right(300, 16) : row.cut_bottom(24),
                  style);
    }
    add_label(page, ending.headline, row, theme::large);
}

void add_solution(Page& page, const Ui& ui, Rect row, const Puzzle& puzzle, const Appraisal& appraisal) {
    const float star = 22;
    Rect side = page.is_wide() ? row.cut_right(230, 12) : row.cut_bottom(star + 2, 6);
    const Rect rating =
        page.is_wide() ? side.cut_bottom(star, 2).cut_right(max_stars * star) : side.cut_right(max_stars * star);
    add_stars(page, rating.centered({rating.width, star}), stars(appraisal.difficulty));
    if (appraisal.technique) {
        const TextStyle style = theme::strong.colored(theme::gold);
        add_label(page, display_name(*appraisal.technique, ui.messages()), side,
                  page.is_wide() ? style.right() : style);
    }
    const FormulaStrip strip(page.typesetter(), to_text(appraisal.easiest), puzzle,
                             Rect(row).cut_left(row.width - 100));
    page.add([strip](const Canvas& canvas) { strip.draw(canvas); });
    row.cut_left(strip.bounds().width, 10);
    add_label(page, target_text(puzzle), row, theme::title.colored(theme::gold));
}

} // namespace

void add_solution_panel(Page& page, const Ui& ui, const TableLayout& layout, const Puzzle& puzzle,
                        const HandEnding& ending, Seconds age) {
    const auto parts = page.is_wide() ? rows(layout.pad.inset(28, 20), 16, 36, 58, Share{})
                                      : rows(layout.pad.inset(14, 12), 8, 66, 76, Share{});
    appear(page, ui, age + 0.05, [&] {
        add_box(page, layout.pad, theme::framed_panel);
        add_headline(page, parts[0], ending);
    });
    if (!ending.appraisal) {
        appear(page, ui, age - 0.3, [&] {
            add_label(page, ui.say("verdict.no_solution"), parts[1].joined(parts[2]),
                      theme::title.colored(theme::gold).centered());
        });
        return;
    }
    appear(page, ui, age - 0.3, [&] { add_solution(page, ui, parts[1], puzzle, *ending.appraisal); });
    const std::vector<Step> working = steps(ending.appraisal->easiest);
    const int count = static_cast<int>(working.size());
    const Grid grid{parts[2], count, page.is_wide() ? count : std::min(count, 2), page.is_wide() ? 28.F : 6.F};
    for (int index = 0; index < count; ++index) {
        appear(page, ui, age - 0.7 - 0.4 * index, [&] {
            const Rect place = grid.stretched(index);
            add_box(page, place, {.fill = theme::quiet.faded(0.12F), .radius = 12});
            add_label(page, display_text(working[index]), place.inset(6, 0),
                      (page.is_wide() ? theme::large : theme::strong).centered());
            if (index > 0 && page.is_wide()) {
                add_sprite(page, "icons/right", Rect(place).cut_left(grid.gap).moved({-grid.gap, 0}).inset(4, 0),
                           theme::gold);
            }
        });
    }
}

void add_right_answer(Page& page, const Ui& ui, const TableLayout& layout, const Puzzle& puzzle,
                      const HandEnding& ending, Seconds age) {
    const TableLayout::PadRows pad = layout.pad_rows();
    add_box(page, pad.bar, {.fill = theme::gold.faded(0.5F), .radius = 20, .blur = 16});
    add_box(page, pad.bar, {theme::night, {}, 20, theme::bright_gold, 2.5F});
    if (ending.outcome == Outcome::RightClaim) {
        add_label(page, ending.headline, pad.bar.inset(24, 0), theme::title.colored(theme::bright_gold).centered());
        return;
    }
    const auto [formula, value] = formula_and_value(pad.bar);
    add_label(page, target_text(puzzle), value, theme::figure(value, theme::bright_gold).right());
    page.add([strip = FormulaStrip(page.typesetter(), ending.answer, puzzle, formula)](const Canvas& canvas) {
        strip.draw(canvas);
    });
    appear(page, ui, age, [&] { add_label(page, ending.headline, pad.tiles, theme::title.centered()); });
}

} // namespace twentyfour
