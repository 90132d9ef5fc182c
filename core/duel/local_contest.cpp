#include "duel/local_contest.hpp"

namespace twentyfour::duel {

LocalContest::LocalContest(const Rules& rules, std::optional<Opponent> opponent, std::uint64_t seed, Time now)
    : dealer_(rules.deck, seed), referee_(rules, dealer_, now) {
    if (opponent) {
        computer_.emplace(*opponent, rules.deck, Random(seed).next());
    }
}

void LocalContest::update(Time now) {
    referee_.advance(now);
    if (const auto move = computer_ ? computer_->consider(mirrored(view(now))) : std::nullopt) {
        referee_.play(Who::Rival, *move, now);
    }
}

} // namespace twentyfour::duel
