#include "play/hand_record.hpp"

#include <algorithm>

namespace twentyfour {

std::string_view name_of(Outcome outcome) {
    constexpr std::array names{"right",     "right_claim", "wrong_value", "wrong_claim",
                               "timed_out", "passed",      "unfinished"};
    return names.at(static_cast<std::size_t>(outcome));
}

std::optional<Outcome> outcome_named(std::string_view name) {
    for (const Outcome outcome : all_outcomes) {
        if (name_of(outcome) == name) {
            return outcome;
        }
    }
    return std::nullopt;
}

bool is_unaided_success(const HandRecord& hand) {
    return is_right(hand.outcome) && hand.hints == 0 && hand.wrong_tries == 0;
}

std::vector<Hand> missed_hands(std::span<const HandRecord> hands) {
    std::vector<Hand> missed;
    for (const HandRecord& hand : hands) {
        if (!is_right(hand.outcome) && std::ranges::find(missed, hand.cards) == missed.end()) {
            missed.push_back(hand.cards);
        }
    }
    return missed;
}

} // namespace twentyfour
