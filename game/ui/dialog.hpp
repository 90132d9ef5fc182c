#pragma once

#include "ui/button.hpp"

namespace twentyfour {

struct Question {
    std::string title;
    std::string text;
    std::vector<Button> answers;
};

/// Asks on a panel that fills `area`, leaving the rest of the page in view.
void add_question(Page& page, Ui& ui, const Rect& area, const Question& question);

/// Darkens the page and takes all input from it. Returns the inside of an empty panel of `size`, or of what fits.
Rect add_dialog_panel(Page& page, Size size);

/// Asks in the middle of a darkened page.
void add_dialog(Page& page, Ui& ui, const Question& question);

} // namespace twentyfour
