// How long five cards take to deal: making the game, which the window does off the frame, and its slowest command.

#include "support/hands.hpp"

#include <fmt/format.h>

#include <ctime>

using namespace twentyfour;

namespace {

constexpr std::uint64_t seeds = 3;
constexpr int hands_a_game = 50;

/// Of this thread alone, so that other programs do not count.
double cpu_milliseconds(const auto& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

struct Slowest {
    double making = 0;
    double command = 0;
};

/// Each hand gets its hints and a claim of no solution, which are the commands that search, and then an answer.
void play(const GameSetup& setup, Slowest& slowest) {
    std::optional<Game> game;
    slowest.making = std::max(slowest.making, cpu_milliseconds([&] { game.emplace(setup); }));
    while (game->phase() != Phase::Over && game->hand_number() < hands_a_game) {
        for (const Command& command : std::vector<Command>{
                 command::ShowCards{}, command::AskHint{}, command::AskHint{}, command::ClaimNoSolution{},
                 command::Submit{testing::right_answer(*game)}, command::Next{}}) {
            slowest.command = std::max(slowest.command, cpu_milliseconds([&] { game->apply(command, {}); }));
        }
    }
}

void report(std::string_view title, const auto& setup_for) {
    using enum Operator;
    Slowest slowest;
    for (const Deck deck : {Deck::Standard, Deck::FacesOne}) {
        for (const Goal& goal : {Goal{}, Goal{1}, Goal{97}, Goal{24, {}, true}, Goal{100, {Subtract, Divide}},
                                 Goal{2, {Subtract, Multiply, Divide}}, Goal{any_target}}) {
            for (std::uint64_t seed = 0; seed < seeds; ++seed) {
                play(setup_for(Variant{deck, most_cards, goal}, seed), slowest);
            }
        }
    }
    fmt::print("| {} | {:.0f} ms | {:.1f} ms |\n", title, slowest.making, slowest.command);
}

GameSetup at_a_level(const Variant& variant, std::uint64_t seed) {
    return free_setup(variant, default_seconds, static_cast<int>(1 + 2 * seed), seed);
}

} // namespace

int main() try {
    fmt::print("| Five cards | Making the game | Slowest command |\n|---|---|---|\n");
    report("Classic, endless", [](const Variant& variant, std::uint64_t seed) {
        return GameSetup{.variant = variant, .hands = {}, .seed = seed};
    });
    report("Free play at a level", at_a_level);
    report("The same, endless", [](const Variant& variant, std::uint64_t seed) {
        GameSetup setup = at_a_level(variant, seed);
        setup.hands.reset();
        return setup;
    });
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
