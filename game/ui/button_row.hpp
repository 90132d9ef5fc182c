#pragma once

#include "ui/button.hpp"

namespace twentyfour {

/// Buttons along the foot of some room: some from its left and some from its right, both in reading order.
/// Where that is tight they leave off their keys, and then take a second row. In a narrow room they fill the width.
class ButtonRow {
public:
    /// Cuts its place, and `gap`, from `room`.
    ButtonRow(const Page& page, Rect& room, float gap, const std::vector<Button>& left,
              const std::vector<Button>& right);
    /// The same for the answers to a question, which stand together in the middle.
    ButtonRow(const Page& page, Rect& room, float gap, const std::vector<Button>& answers);

    /// Apart from making room, so that the buttons can come last for Tab.
    void add_to(Page& page, Ui& ui) const;

private:
    void fill(const Page& page, const Rect& line, std::vector<Button> buttons);
    void fill_lines(const Page& page, Rect& room, float gap, const std::vector<Button>& upper,
                    const std::vector<Button>& lower);

    std::vector<std::pair<Rect, Button>> places_;
};

} // namespace twentyfour
