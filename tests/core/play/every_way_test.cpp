#include "judge/judge.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

#include <fmt/format.h>

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

/// Every formula that these can make, with its value, negative steps and all.
std::vector<std::pair<std::string, Rational>> all_formulas(const std::vector<int>& values) {
    if (values.size() == 1) {
        return {{std::to_string(values[0]), values[0]}};
    }
    std::vector<std::pair<std::string, Rational>> formulas;
    for (unsigned chosen = 1; chosen + 1 < 1U << values.size(); ++chosen) {
        std::array<std::vector<int>, 2> sides;
        for (std::size_t place = 0; place < values.size(); ++place) {
            sides.at(chosen >> place & 1U).push_back(values[place]);
        }
        for (const auto& [left, left_value] : all_formulas(sides[0])) {
            for (const auto& [right, right_value] : all_formulas(sides[1])) {
                for (const Operator op : all_operators) {
                    if (const auto value = calculate(left_value, op, right_value)) {
                        formulas.emplace_back(fmt::format("({}{}{})", left, symbol_of(op), right), *value);
                    }
                }
            }
        }
    }
    return formulas;
}

} // namespace

TEST_CASE("However a right answer is written, it is one of the solver's ways, and all of those can be reached") {
    Dealer dealer({}, 3);
    for (int hand = 0; hand < 40; ++hand) {
        const Puzzle puzzle = hand == 0 ? puzzle_of("1 1 12 12") : hand == 1 ? puzzle_of("6 6 6 6") : dealer.deal({});
        WayHunt hunt(puzzle);
        const std::size_t ways = hunt.size();
        for (const auto& [formula, value] : all_formulas(puzzle.values())) {
            if (value == standard_target || value == -standard_target) {
                const std::string answer = value < 0 ? "-" + formula : formula;
                INFO(answer);
                const std::size_t place = hunt.take_in(answer);
                REQUIRE(place < hunt.found().size());
            }
        }
        CHECK(hunt.found().size() == ways);
    }
}

TEST_CASE("Every way keeps a hand open until all its ways are given, and knows a reordering") {
    GameSetup setup = every_way_setup(Deck::Standard, 1);
    setup.deal = {puzzle_of("1 2 3 5")};
    Game game(setup);
    game.apply(command::ShowCards{}, {});
    const auto give = [&](const char* answer) {
        const auto given = std::get<event::WayGiven>(game.apply(command::Submit{answer}, {}).at(0));
        return std::pair(given.place, given.is_new);
    };
    CHECK(give("(1+2+5)*3") == std::pair(std::size_t{0}, true));
    CHECK(give("(1+2)*(3+5)") == std::pair(std::size_t{1}, true));
    CHECK(give("3*(5+2+A)") == std::pair(std::size_t{0}, false));
    game.apply(command::AskHint{}, {});
    CHECK(game.hints().back().pointed.step == steps(game.ways().missing().front()).back());

    SECTION("to the end") {
        give("(3+2)*5-1");
        CHECK(game.hints().empty());
        game.apply(command::Submit{"(1-5)*-2*3"}, {});
        CHECK(game.score() == 4);
    }
    SECTION("or until a pass, or the end of the game") {
        game.apply(GENERATE(Command(command::Pass{}), Command(command::End{})), {});
        CHECK(game.score() == 2);
    }
    CHECK(game.history().at(0).outcome == Outcome::Right);
    CHECK(game.history().at(0).hints == 1);
    CHECK_FALSE(game.history().at(0).rating);
}

TEST_CASE("Every way deals hands with two to six ways, from any deck") {
    Game game(every_way_setup(GENERATE(from_range(all_decks)), GENERATE(1, 2, 3)));
    for (; game.phase() != Phase::Over; play_hand(game, command::Pass{})) {
        CHECK((game.ways().size() >= 2 && game.ways().size() <= most_ways));
    }
}
