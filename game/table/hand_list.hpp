#pragma once

#include "coach/hand_record.hpp"
#include "solver/difficulty.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// A game's hands, ten to a page: each with its cards, the answer given and a solution.
class HandList {
public:
    /// `hands` must outlive it. Choosing a row calls `open`.
    HandList(Ui& ui, std::span<const HandRecord> hands, std::function<void(const HandRecord&)> open);

    /// The mouse wheel turns the pages.
    void handle(const engine::Event& event);
    /// The rows slide in as `age` grows.
    void lay_out(Page& page, Rect area, Seconds age) const;
    void add_pager(Page& page, const Rect& area);

private:
    void turn_to(std::size_t page_number);
    std::size_t page_count() const;
    void add_row(Page& page, const Rect& area, std::size_t row) const;

    Ui& ui_;
    std::span<const HandRecord> hands_;
    std::function<void(const HandRecord&)> open_;
    std::size_t page_number_ = 0;
    /// For the rows on this page.
    std::vector<std::optional<Appraisal>> appraisals_;
};

} // namespace twentyfour
