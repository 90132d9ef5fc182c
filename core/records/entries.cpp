#include "records/entries.hpp"

#include <random>

namespace twentyfour {

Board board_of(const GameSetup& setup) {
    const bool is_ranked = policy_of(setup.mode).ranking != Policy::Ranking::None;
    return {setup.mode,          setup.variant, setup.seconds,
            setup.solvable_only, setup.date,    is_ranked ? setup.practice.level : std::nullopt};
}

Placing placing_of(const GameHeader& game) {
    const Policy& policy = policy_of(game.rules.mode);
    if (game.custom) {
        return Placing::Custom;
    }
    // A game with no set length can be ranked only if a clock ends it.
    if (game.endless && policy.clock != Policy::Clock::WholeGame) {
        return counts_in_career(game) ? Placing::CareerOnly : Placing::Unranked;
    }
    return policy.ranking == Policy::Ranking::None ? Placing::Unranked : Placing::Board;
}

bool counts_in_career(const GameHeader& game) {
    return policy_of(game.rules.mode).counts_in_career && game.rules.variant.is_standard() && !game.custom;
}

GameHeader new_game(const Nickname& player, const GameSetup& setup, Timestamp now) {
    std::random_device random;
    return {.id = GameId{std::uniform_int_distribution<std::int64_t>()(random)},
            .player = player,
            .rules = board_of(setup),
            .endless = !setup.hands,
            .custom = setup.custom,
            .started = now};
}

} // namespace twentyfour
