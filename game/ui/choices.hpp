#pragma once

#include "ui/button.hpp"

namespace twentyfour {

/// One of a few things, all on show.
struct Choices {
    /// The control for the second label is called "id.1".
    std::string id;
    std::vector<std::string> labels;
    /// May be past the end, for none.
    std::size_t chosen = 0;
    std::function<void(std::size_t)> choose;
};

/// Side by side, as tabs or as the values of a setting.
void add_choices(Page& page, Ui& ui, const Rect& area, const Choices& choices);

/// The chosen one between two arrows, "id.previous" and "id.next", which wrap round. Page Up and Page Down work them
/// if `paged`.
void add_stepper(Page& page, Ui& ui, const Rect& area, const Choices& choices, bool paged = false);

/// "2 / 5" between arrows that Page Up and Page Down work; nothing if there is only one page.
void add_pager(Page& page, Ui& ui, const Rect& area, std::size_t current, std::size_t pages,
               const std::function<void(std::size_t)>& turn_to);

/// Where the mouse wheel in `event` takes a list of `pages` from `current`.
std::size_t page_after_scroll(const engine::Event& event, std::size_t current, std::size_t pages);

/// From 0 to 100 in tens.
void add_slider(Page& page, const Rect& area, const std::string& id, int value, const std::function<void(int)>& change);

/// A flat plate that can be clicked, for the rows of a list. What is written on it is added afterwards.
void add_row_button(Page& page, Ui& ui, const Rect& area, const std::string& id, const std::function<void()>& action,
                    const BoxStyle& style = theme::panel);

} // namespace twentyfour
