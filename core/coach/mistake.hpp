#pragma once

#include "coach/hand_record.hpp"

namespace twentyfour {

/// A hand that a player has missed. It stays in their book until it has been solved unaided on two different days.
struct Mistake {
    static constexpr int days_to_mend = 2;

    Puzzle puzzle;
    std::optional<Technique> technique;
    bool is_solvable = true;
    /// Since the latest miss.
    std::optional<Timestamp> first_solved;
    std::optional<Timestamp> last_solved;

    /// Up to `days_to_mend`. `date_of` is the player's calendar.
    [[nodiscard]] int days_solved(const auto& date_of) const {
        if (!first_solved || !last_solved) {
            return 0;
        }
        return date_of(*first_solved) == date_of(*last_solved) ? 1 : days_to_mend;
    }
};

} // namespace twentyfour
