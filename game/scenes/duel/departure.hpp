#pragma once

#include "scenes/duel/match.hpp"
#include "ui/button.hpp"

namespace twentyfour {

/// The way out of a match. A host takes the server along, and so is asked first while others are playing on it.
class Departure {
public:
    Departure(Context& context, const Match& match) : context_(context), match_(match) {}

    void leave();
    /// "Return", which calls `leave`.
    Button button();
    /// Covers the page while it is asking.
    void lay_out(Page& page);

private:
    int other_duels() const { return match_.session() != nullptr ? match_.session()->other_duels_hosted() : 0; }

    Context& context_;
    const Match& match_;
    int duels_at_stake_ = 0; ///< Above zero while it is asking.
};

} // namespace twentyfour
