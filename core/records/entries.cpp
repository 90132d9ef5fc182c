#include "records/entries.hpp"

#include <random>

namespace twentyfour {

Board board_of(const GameSetup& setup) {
    return {setup.mode, setup.deck, setup.seconds, setup.solvable_only, setup.date};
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
