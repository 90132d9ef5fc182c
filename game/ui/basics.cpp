#include "ui/basics.hpp"

#include <fmt/format.h>

namespace twentyfour {

void add_box(Page& page, const Rect& area, const BoxStyle& style) {
    page.add([=](const Canvas& canvas) { canvas.box(area, style); });
}

void add_sprite(Page& page, std::string name, const Rect& area, Color tint) {
    page.add([=, name = std::move(name)](const Canvas& canvas) { canvas.sprite(name, area, tint); });
}

Rect add_label(Page& page, std::string_view text, const Rect& area, const TextStyle& style) {
    const Caption caption = page.line(text, area, style);
    page.add([=](const Canvas& canvas) { canvas.caption(caption); });
    const Rect taken = caption.bounds();
    return {taken.x, area.y, taken.width, area.height};
}

void add_paragraph(Page& page, std::string_view text, const Rect& area, const TextStyle& style) {
    page.add([caption = page.paragraph(text, area, style)](const Canvas& canvas) { canvas.caption(caption); });
}

float height_of(const Page& page, std::string_view text, float width, const TextStyle& style) {
    return page.typesetter().height(text, width, style);
}

Rect add_pill(Page& page, std::string_view text, const Rect& area, const TextStyle& style, Color fill) {
    const float padding = std::min(area.height * 0.45F, 16.F);
    const Caption caption = page.line(text, area.inset(padding, 0), style);
    const Rect words = caption.bounds();
    const Rect plate = words.centered({words.width + 2 * padding, std::min(words.height + style.size, area.height)});
    page.add([=](const Canvas& canvas) {
        canvas.box(plate, {.fill = fill, .radius = std::min(plate.height / 2, style.size)});
        canvas.caption(caption);
    });
    return plate;
}

void add_warning(Page& page, std::string_view text, const Rect& area) {
    add_pill(page, text, area, theme::label.colored(theme::vermilion).centered(), theme::ivory);
}

void add_empty_state(Page& page, const Rect& area, const std::string& icon, std::string_view text) {
    add_box(page, area);
    const Rect inside = area.inset(24, 12).at_most({720, area.height});
    const auto [picture, words] = rows(inside, 20, 84, height_of(page, text, inside.width));
    add_sprite(page, "icons/" + icon, picture, theme::gold.faded(0.8F));
    add_paragraph(page, text, words, theme::body.centered());
}

std::string clock_text(Time time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string fine_clock_text(Time time, Precision precision) {
    const int unit = precision == Precision::Tenths ? 100 : 10;
    const Time::rep units = (time.count() + unit / 2) / unit;
    const Time::rep seconds = units * unit / 1000;
    return fmt::format("{}:{:02}.{:0{}}", seconds / 60, seconds % 60, units % (1000 / unit), unit == 100 ? 1 : 2);
}

std::string score_text(int score) {
    return score < 0 ? fmt::format("−{}", -score) : std::to_string(score);
}

std::string change_text(int change) {
    return change > 0 ? fmt::format("+{}", change) : score_text(change);
}

} // namespace twentyfour
