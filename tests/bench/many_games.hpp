#pragma once

#include "records/store.hpp"
#include "support/sample_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace twentyfour::testing {

/// Half of the games are the anonymous player's, as on a classroom computer, and nearly all are on one board.
inline void fill_records(const std::filesystem::path& file, int games) {
    constexpr int players = 1000;
    std::mt19937 random(24);
    const auto pick = [&](int count) { return static_cast<int>(random() % count); };
    Store store(file);
    std::vector<PlayedHand> batch;
    for (int game = 1; game <= games; ++game) {
        std::vector<HandRecord> hands(default_hands);
        for (HandRecord& hand : hands) {
            hand = sample_hand(pick(4) == 0 ? -1 : 4, Time(pick(60'000)),
                               fmt::format("{} {} {} {}", 1 + pick(13), 1 + pick(13), 1 + pick(13), 1 + pick(13)));
            hand.technique = all_techniques[pick(all_techniques.size())];
            hand.rating = 800 + pick(600);
        }
        const std::string player = game % 2 == 0 ? "" : fmt::format("pupil {}", pick(players));
        const Date day = std::chrono::sys_days(sample_date) + std::chrono::days(game / 300);
        std::ranges::move(sample_game(player, hands, game % 20 < 2 ? daily_setup(day) : GameSetup{}),
                          std::back_inserter(batch));
        if (game % 1000 == 0 || game == games) {
            store.save(batch);
            batch.clear();
        }
    }
}

} // namespace twentyfour::testing
