#include "duel/local_contest.hpp"

namespace twentyfour::duel {

LocalContest::LocalContest(const Rules& rules, std::optional<Opponent> opponent, std::uint64_t seed, Time now)
    : dealer_({rules.deck}, seed), referee_(rules, dealer_, now) {
    if (opponent) {
        computer_.emplace(*opponent, rules.deck, Random(seed).next());
    }
}

void LocalContest::update(Time now) {
    referee_.advance(now);
    if (const auto move = computer_ ? computer_->consider(seen_from(view(now), rival_seat)) : std::nullopt) {
        referee_.play(rival_seat, *move, now);
    }
}

} // namespace twentyfour::duel
