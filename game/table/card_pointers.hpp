#pragma once

#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// Draws the eye to something on the table: a ring round it, and a badge that bobs at first.
struct Pointer {
    /// Of a card or a tile.
    std::string control;
    /// What the card goes into making. With none, the badge is an arrow.
    std::string label;
    /// For the other of two groups.
    bool is_second = false;
    bool is_wrong = false;
};

/// One whose control is not on the page is left out. `age` is counted from their coming.
void add_pointers(Page& page, const Ui& ui, std::span<const Pointer> pointers, Seconds age);

/// A hand whose finger touches `target` as `pressed` goes from 0 to 1.
void add_finger(Page& page, const Ui& ui, const Rect& target, float pressed);
/// It taps a control, if that is on the page, and never rests: it is all that a child who cannot read has to go by.
void add_tapping_finger(Page& page, const Ui& ui, std::string_view control);

} // namespace twentyfour
