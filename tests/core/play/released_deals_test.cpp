// The hands that a seed or a date deals are a promise. The fixtures were written by release 1, and never change.

#include "support/catch.hpp"
#include "support/hands.hpp"
#include "support/release_1.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

/// The first hands of a game, when each is answered right.
std::string dealt_as_text(const GameSetup& setup, int count) {
    std::string text;
    Game game(setup);
    for (int hand = 0; hand < count; ++hand) {
        text += hand > 0 ? "," : "";
        for (const Card card : game.cards()) {
            text += " " + to_text(card);
        }
        play_hand(game, command::Submit{right_answer(game)});
    }
    return text;
}

std::vector<std::string> released_lines(const char* name) {
    std::ifstream file(release_1_file(name));
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace

TEST_CASE("A year of Dailies is dealt as release 1 dealt it") {
    const std::vector<std::string> lines = released_lines("dailies.txt");
    REQUIRE(lines.size() == 366);
    std::chrono::sys_days day = std::chrono::December / 25 / 2026;
    for (const std::string& line : lines) {
        CHECK(to_text(Date(day)) + ":" + dealt_as_text(daily_setup(day), 5) == line);
        day += std::chrono::days(1);
    }
}

TEST_CASE("A seed deals what it dealt in release 1") {
    const std::vector<std::string> lines = released_lines("seeds.txt");
    REQUIRE(lines.size() == 100);
    for (const std::string& line : lines) {
        std::string deck;
        std::uint64_t seed = 0;
        std::istringstream(line) >> deck >> seed;
        const GameSetup setup{.variant = {named<Deck>(deck).value()}, .hands = {}, .seed = seed};
        CHECK(fmt::format("{} {}:{}", deck, seed, dealt_as_text(setup, 25)) == line);
    }
}
