#include "play/setup.hpp"

#include <fmt/format.h>

namespace twentyfour {

std::string_view name_of(Mode mode) {
    constexpr std::array names{"classic", "practice", "sprint", "daily"};
    return names.at(static_cast<std::size_t>(mode));
}

std::optional<Mode> mode_named(std::string_view name) {
    for (const Mode mode : all_modes) {
        if (name_of(mode) == name) {
            return mode;
        }
    }
    return std::nullopt;
}

std::string to_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

GameSetup practice_setup(Deck deck, PracticeChoice choice, std::uint64_t seed) {
    return {
        .mode = Mode::Practice, .deck = deck, .seconds = 0, .solvable_only = true, .seed = seed, .practice = choice};
}

GameSetup sprint_setup(Deck deck, std::uint64_t seed) {
    return {.mode = Mode::Sprint, .deck = deck, .seconds = 180, .hands = {}, .solvable_only = true, .seed = seed};
}

GameSetup daily_setup(Date date) {
    const auto day = std::chrono::sys_days(date).time_since_epoch().count();
    return {.mode = Mode::Daily,
            .hands = daily_hands,
            .solvable_only = true,
            .seed = static_cast<std::uint64_t>(day),
            .date = date};
}

GameSetup replay_setup(Deck deck, std::vector<Hand> hands) {
    return {
        .mode = Mode::Practice, .deck = deck, .seconds = 0, .deal = std::move(hands), .replay = true, .rated = false};
}

} // namespace twentyfour
