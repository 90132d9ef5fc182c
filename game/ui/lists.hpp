#pragma once

#include "ui/theme.hpp"

// Things that scroll, by wheel, keys and drag, where they are taller than their place.

namespace twentyfour {

/// As Page::scroll, with a bar at the side.
void add_scrolling(Page& page, ScrollPosition& position, const Rect& viewport, float height,
                   const std::function<void(const Rect&)>& lay_out, float first_offset = 0);

/// Cells of one size.
struct List {
    std::size_t count = 0;
    float row_height = 0;
    int columns = 1;
    float gap = 6;
    /// It opens far enough down for this cell to be seen.
    std::size_t first_shown = 0;
};

/// Calls `add_cell` for the cells that can be seen and a row beyond, so that a list of any length costs the same.
void add_list(Page& page, ScrollPosition& position, const Rect& viewport, const List& list,
              const std::function<void(std::size_t index, const Rect& cell)>& add_cell);

/// Has the row at `cell` slide into `viewport` in its turn, `age` after the list has appeared.
void slide_in(Page& page, const Rect& viewport, const Rect& cell, Seconds age, float motion,
              const std::function<void()>& lay_out);

} // namespace twentyfour
