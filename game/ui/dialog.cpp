#include "ui/dialog.hpp"

#include "ui/basics.hpp"

namespace twentyfour {
namespace {

void add_contents(Page& page, Ui& ui, Rect inside, const Question& question) {
    const Rect row = inside.cut_bottom(56, 8);
    add_label(page, question.title, inside.cut_top(44), theme::title.centered());
    add_paragraph(page, question.text, inside, theme::body.colored(theme::quiet).centered());
    const int count = static_cast<int>(question.answers.size());
    const Rect buttons = row.centered({std::min(row.width, 290.F * static_cast<float>(count)), row.height});
    for (int index = 0; index < count; ++index) {
        add_button(page, ui, buttons.column(index, count, theme::gap), question.answers[index]);
    }
}

} // namespace

void add_question(Page& page, Ui& ui, const Rect& area, const Question& question) {
    add_box(page, area, theme::framed_panel);
    add_contents(page, ui, area.inset(28, 18), question);
}

Rect add_dialog_panel(Page& page, Size size) {
    page.cover();
    const Rect area = page.area().centered(size);
    add_box(page, page.screen().inset(-2), {.fill = engine::opaque(0x020f0d).faded(0.66F)});
    add_box(page, area.moved({0, 12}), {.fill = engine::black.faded(0.45F), .radius = 24, .blur = 28});
    add_box(page, area, {.fill = engine::opaque(0x0a332d), .radius = 24, .border = theme::gold, .border_width = 1.5F});
    return area.inset(40, 32);
}

void add_dialog(Page& page, Ui& ui, const Question& question) {
    add_contents(page, ui, add_dialog_panel(page, {780, 290}), question);
}

} // namespace twentyfour
