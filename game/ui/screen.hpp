#pragma once

#include "ui/button.hpp"

namespace twentyfour {

/// What goes round the body of most screens: a heading above, and buttons below.
struct ScreenFrame {
    std::string heading;
    /// A quiet line that goes with the heading. On a small page it gives way to the switch.
    std::string about;
    std::vector<Button> left;
    std::vector<Button> right;
    /// For tabs or a stepper, which stand beside the heading, or upright under it. 0 for none.
    float switch_width = 0;
};

struct ScreenRoom {
    Rect body;
    Rect switcher;
};

void add_screen(Page& page, Ui& ui, const ScreenFrame& frame, const std::function<void(const ScreenRoom&)>& fill);

/// The page inside its margins.
Rect inside_margins(const Page& page);
/// The strip of a wide page's upper margin in which a notice shows.
Rect notice_strip(const Page& page);

/// Bad news along the top of any screen. A small page has no room to spare, so there it lies over the screen until
/// `dismiss` is called by a click on it.
void add_notice(Page& page, Ui& ui, std::string_view text, const std::function<void()>& dismiss);

} // namespace twentyfour
