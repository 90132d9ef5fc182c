#pragma once

#include "scenes/context.hpp"
#include "ui/text_field.hpp"

namespace twentyfour {

/// Two text fields, one of which has the caret. Tab goes from the first to the second, and then on to the buttons.
class FieldPair {
public:
    FieldPair(Context& context, std::string_view first, std::string_view second)
        : context_(context), editors_{engine::LineEditor(first), engine::LineEditor(second)} {}

    bool handle(const engine::Event& event);
    void lay_out(Page& page, const Rect& area, std::size_t index, std::string id, std::string placeholder);

    /// Gives a field the caret, with its text selected.
    void select(std::size_t index);
    const std::string& text(std::size_t index) const { return editors_.at(index).text(); }

private:
    Context& context_;
    std::array<engine::LineEditor, 2> editors_;
    std::size_t active_ = 0;
};

} // namespace twentyfour
