#pragma once

#include "ui/choices.hpp"

namespace twentyfour {

/// One thing to set, with its name.
struct FormRow {
    std::string label;
    std::function<void(const Rect&)> add;
    /// For a given width. If empty, it is as high as a button.
    std::function<float(float)> height;
    /// A quiet line that explains it.
    std::string about;
};

FormRow choice_row(Page& page, Ui& ui, std::string label, const Choices& choices);

/// The names are beside the controls, or on an upright page above them. It scrolls if it must.
void add_form(Page& page, ScrollPosition& position, const Rect& area, const std::vector<FormRow>& form);

} // namespace twentyfour
