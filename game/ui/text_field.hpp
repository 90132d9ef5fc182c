#pragma once

#include "stage/line_editor.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

struct TextField {
    std::string id;
    /// Shown faintly while it is empty.
    std::string placeholder;
    /// Of several fields on a page, only the active one has the caret and the input method.
    bool active = true;
    /// It was clicked. May be empty.
    std::function<void()> select;
};

/// Shows `editor`, and lets the mouse move its caret. The scene gives it the keys, with LineEditor::handle.
void add_text_field(Page& page, Ui& ui, const Rect& area, const TextField& field, engine::LineEditor& editor);

/// Carets blink, unless motion is reduced, and stay lit while the player types.
bool is_caret_lit(const Ui& ui);

} // namespace twentyfour
