#include "ui/lists.hpp"

#include "ui/basics.hpp"

namespace twentyfour {

void add_scrolling(Page& page, ScrollPosition& position, const Rect& viewport, float height,
                   const std::function<void(const Rect&)>& lay_out, float first_offset) {
    if (const std::optional<engine::ScrollArea> area = page.scroll(position, viewport, height, lay_out, first_offset)) {
        add_box(page, area->bar().inset(5, 0), {.fill = theme::night.faded(0.5F), .radius = 3});
        add_box(page, area->thumb().inset(5, 0), {.fill = theme::gold.faded(0.85F), .radius = 3});
    }
}

void add_list(Page& page, ScrollPosition& position, const Rect& viewport, const List& list,
              const std::function<void(std::size_t, const Rect&)>& add_cell) {
    const int count = static_cast<int>(list.count);
    const float pitch = list.row_height + list.gap;
    const int shown_row = list.first_shown > 0 ? static_cast<int>(list.first_shown) / list.columns : -2;
    add_scrolling(
        page, position, viewport, Grid::height_of(count, list.columns, list.row_height, list.gap),
        [&](const Rect& content) {
            const int first_row = std::max(static_cast<int>((viewport.y - content.y) / pitch) - 1, 0);
            const int end_row = static_cast<int>((viewport.bottom() - content.y) / pitch) + 2;
            for (int index = first_row * list.columns; index < std::min(end_row * list.columns, count); ++index) {
                const int row = index / list.columns;
                const Rect line = Rect(content).cut_top(list.row_height).moved({0, pitch * static_cast<float>(row)});
                add_cell(index, line.column(index % list.columns, list.columns, list.gap));
            }
        },
        pitch * static_cast<float>(shown_row + 2) - viewport.height);
}

void slide_in(Page& page, const Rect& viewport, const Rect& cell, Seconds age, float motion,
              const std::function<void()>& lay_out) {
    const float way_down = std::clamp((cell.y - viewport.y) / viewport.height, 0.F, 1.F);
    const float shown = engine::ease_out(engine::progress(age - 0.3 * way_down, 0.3));
    page.group(shown, {50 * (1 - shown) * motion, 0}, lay_out);
}

} // namespace twentyfour
