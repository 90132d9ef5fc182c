#include "coach/hand_record.hpp"

#include <algorithm>

namespace twentyfour {

bool is_unaided_success(const HandRecord& hand) {
    return is_right(hand.outcome) && hand.hints == 0 && hand.wrong_tries == 0;
}

int count_right(std::span<const HandRecord> hands) {
    return static_cast<int>(std::ranges::count_if(hands, is_right, &HandRecord::outcome));
}

std::vector<Puzzle> missed_hands(std::span<const HandRecord> hands) {
    std::vector<Puzzle> missed;
    for (const HandRecord& hand : hands) {
        if (!is_right(hand.outcome) && std::ranges::find(missed, hand.puzzle) == missed.end()) {
            missed.push_back(hand.puzzle);
        }
    }
    return missed;
}

} // namespace twentyfour
