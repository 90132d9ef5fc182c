#include "duel/view.hpp"

#include <algorithm>

namespace twentyfour::duel {

View mirrored(View view) {
    std::swap(view.sides.you, view.sides.rival);
    if (view.turn) {
        view.turn->who = other(view.turn->who);
    }
    if (view.ending && view.ending->scorer) {
        view.ending->scorer = other(*view.ending->scorer);
    }
    if (view.winner) {
        view.winner = other(*view.winner);
    }
    return view;
}

View aged(View view, Time elapsed) {
    const auto run_down = [elapsed](Time& clock) { clock = std::max(clock - elapsed, Time::zero()); };
    run_down(view.left);
    run_down(view.sides.you.locked);
    run_down(view.sides.rival.locked);
    if (view.turn) {
        run_down(view.turn->left);
    }
    return view;
}

} // namespace twentyfour::duel
