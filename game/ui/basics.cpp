#include "ui/basics.hpp"

#include <fmt/format.h>

namespace twentyfour {

Bands bands_of(const Page& page) {
    const float spare = (page.area().width - theme::narrowest_page) / (theme::widest_page - theme::narrowest_page);
    Rect rest = page.area().inset(engine::between(64.F, 90.F, spare), 0);
    rest.cut_top(52);
    rest.cut_bottom(38);
    const Rect header = rest.cut_top(104, 12);
    const Rect footer = rest.cut_bottom(theme::button_height, 24);
    return {header, rest, footer};
}

void add_box(Page& page, const Rect& area, const BoxStyle& style) {
    page.add([=](const Canvas& canvas) { canvas.box(area, style); });
}

void add_sprite(Page& page, std::string name, const Rect& area, Color tint) {
    page.add([=, name = std::move(name)](const Canvas& canvas) { canvas.sprite(name, area, tint); });
}

Rect add_label(Page& page, std::string_view text, const Rect& area, const TextStyle& style) {
    const Caption caption = page.line(text, area, style);
    page.add([=](const Canvas& canvas) { canvas.caption(caption); });
    const Rect taken = caption.lines.front().bounds;
    return {taken.x, area.y, taken.width, area.height};
}

void add_paragraph(Page& page, std::string_view text, const Rect& area, const TextStyle& style) {
    page.add([caption = page.paragraph(text, area, style)](const Canvas& canvas) { canvas.caption(caption); });
}

void add_heading(Page& page, const Rect& header, std::string_view text, std::string_view subtitle) {
    Rect rest = header;
    add_label(page, text, rest.cut_top(66), theme::heading);
    if (!subtitle.empty()) {
        add_label(page, subtitle, rest, theme::note.sized(20));
    }
}

Rect add_pill(Page& page, std::string_view text, const Rect& area, const TextStyle& style, Color fill) {
    const float padding = area.height * 0.45F;
    const Caption caption = page.line(text, area.inset(padding, 0), style);
    const Rect words = caption.lines.front().bounds;
    const Rect plate = words.centered({words.width + 2 * padding, area.height});
    page.add([=](const Canvas& canvas) {
        canvas.box(plate, {.fill = fill, .radius = plate.height / 2});
        canvas.caption(caption);
    });
    return plate;
}

void add_warning(Page& page, std::string_view text, const Rect& area) {
    add_pill(page, text, area, theme::strong.sized(19).colored(theme::vermilion).centered(), theme::ivory);
}

void add_notice(Page& page, std::string_view text) {
    const TextStyle style = theme::strong.sized(16).colored(theme::vermilion).centered();
    const Rect strip = page.area().inset(16, 1).cut_top(39);
    if (page.typesetter().width(text, style) <= strip.width - 32) {
        add_warning(page, text, strip.inset(0, 2).cut_top(28));
    } else {
        add_box(page, strip, {.fill = theme::ivory, .radius = 12});
        add_paragraph(page, text, strip.inset(16, 1), style);
    }
}

void add_empty_state(Page& page, const Rect& area, const std::string& icon, std::string_view text) {
    add_box(page, area);
    Rect content = area.centered({std::min(area.width - 48, 720.F), 180});
    add_sprite(page, "icons/" + icon, content.cut_top(84, 16), theme::gold.faded(0.8F));
    add_paragraph(page, text, content, theme::body.sized(23).centered());
}

std::string clock_text(Time time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string score_text(int score) {
    return score < 0 ? fmt::format("−{}", -score) : std::to_string(score);
}

std::string change_text(int change) {
    return change > 0 ? fmt::format("+{}", change) : score_text(change);
}

} // namespace twentyfour
