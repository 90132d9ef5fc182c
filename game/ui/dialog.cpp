#include "ui/dialog.hpp"

#include "ui/basics.hpp"
#include "ui/button_row.hpp"

namespace twentyfour {
namespace {

constexpr float title_height = 44;

void add_contents(Page& page, Ui& ui, Rect inside, const Question& question) {
    const ButtonRow answers(page, inside, theme::small_gap, question.answers);
    add_label(page, question.title, inside.cut_top(title_height), theme::title.centered());
    add_paragraph(page, question.text, inside, theme::body.colored(theme::quiet).centered());
    answers.add_to(page, ui);
}

} // namespace

void add_question(Page& page, Ui& ui, const Rect& area, const Question& question) {
    add_box(page, area, theme::framed_panel);
    add_contents(page, ui, page.is_wide() ? area.inset(28, 18) : area.inset(14), question);
}

Rect add_dialog_panel(Page& page, Size size) {
    page.cover();
    const Rect area = page.area().inset(12).at_most(size);
    add_box(page, page.screen().inset(-2), {.fill = engine::opaque(0x020f0d).faded(0.66F)});
    add_box(page, area.moved({0, 12}),
            {.fill = engine::black.faded(0.45F), .radius = 24, .blur = 28, .is_hollow = true});
    add_box(page, area, {.fill = engine::opaque(0x0a332d), .radius = 24, .border = theme::gold, .border_width = 1.5F});
    return page.is_upright() ? area.inset(18, 24) : area.inset(40, 32);
}

void add_dialog(Page& page, Ui& ui, const Question& question) {
    add_contents(page, ui, add_dialog_panel(page, {780, page.is_upright() ? 340.F : 290.F}), question);
}

} // namespace twentyfour
