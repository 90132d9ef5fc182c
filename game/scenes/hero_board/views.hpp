#pragma once

#include "scenes/context.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

/// One tab of the hero board. It is made afresh each time it is chosen, and so makes its entrance again.
class BoardView {
public:
    virtual ~BoardView() = default;

    virtual void handle(const engine::Event& /*event*/) {}
    virtual void update() = 0;
    /// `selector` is the strip under the heading, and `middle` the free part of the footer.
    virtual void lay_out(Page& page, const Rect& selector, const Rect& body, const Rect& middle) = 0;
};

using BoardViewPointer = std::unique_ptr<BoardView>;

/// Opens on `board`, and offers the others that have games. If `new_game` is a new best, it climbs to its place.
BoardViewPointer make_best_games_view(Context& context, const Board& board, const Nickname& player,
                                      std::optional<GameId> new_game);
BoardViewPointer make_career_view(Context& context, const Nickname& player);
BoardViewPointer make_history_view(Context& context, const Nickname& player);
/// The duel ladder that was seen last.
BoardViewPointer make_ladder_view(Context& context);

} // namespace twentyfour
