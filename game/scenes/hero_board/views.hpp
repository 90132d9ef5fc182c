#pragma once

#include "scenes/context.hpp"
#include "ui/choices.hpp"

namespace twentyfour {

/// One tab of the hero board. It is made afresh each time it is chosen, and so makes its entrance again.
class BoardView {
public:
    virtual ~BoardView() = default;

    virtual void update() = 0;
    /// `selector` is the strip under the heading.
    virtual void lay_out(Page& page, const Rect& selector, const Rect& body) = 0;
};

/// A stepper at the left of a view's `selector`, as wide as its longest label asks.
inline void add_selector(Page& page, Ui& ui, Rect selector, const Choices& choices, bool paged) {
    float width = 480;
    for (const std::string& label : choices.labels) {
        width = std::max(width, page.typesetter().width(label, theme::label) + 2 * page.target() + theme::gap);
    }
    add_stepper(page, ui, page.is_wide() ? selector.cut_left(std::min(width, selector.width)) : selector, choices,
                paged);
}

using BoardViewPointer = std::unique_ptr<BoardView>;

/// Opens on `board`, and offers the others that have games. If `new_game` is a new best, it climbs to its place.
BoardViewPointer make_best_games_view(Context& context, const Board& board, const Nickname& player,
                                      std::optional<GameId> new_game);
BoardViewPointer make_career_view(Context& context, const Nickname& player);
BoardViewPointer make_history_view(Context& context, const Nickname& player);
/// The duel ladder that was seen last.
BoardViewPointer make_ladder_view(Context& context);

} // namespace twentyfour
