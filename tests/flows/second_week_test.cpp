#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/moves.hpp"
#include "support/sample_games.hpp"

#include <fmt/format.h>

using namespace twentyfour;
using namespace twentyfour::testing;
using namespace std::chrono_literals;

namespace {

struct Regular : Driver {
    explicit Regular(std::optional<std::string> deal = {})
        : Driver({.name = nickname("Mei"), .deal = std::move(deal)}) {}

    void clicks(std::initializer_list<const char*> controls) {
        for (const char* id : controls) {
            click(id);
            wait(0.8);
        }
    }
};

} // namespace

TEST_CASE_METHOD(Regular, "Every way lists the ways as they are found, names a repeat, and shows the rest on a pass") {
    clicks({"modes", "every_way"});
    await_cards(*this);
    std::vector<Expression> ways = distinct_solutions(cards());
    CHECK(sees(fmt::format("in {} different ways", ways.size())));
    type_answer(*this, to_text(ways[0]));
    CHECK(sees("A new way!"));
    CHECK(control("formula").description.empty());
    wait(1);
    type_answer(*this, "(" + to_text(ways[0]) + ")");
    CHECK(sees("That is your first way again"));
    for (const Expression& way : std::span(ways).subspan(1)) {
        wait(1);
        type_answer(*this, to_text(way));
    }
    CHECK(sees(fmt::format("You found all {} ways!", ways.size())));
    wait(5);
    clicks({"next"});

    const std::size_t points = ways.size() + 1;
    ways = distinct_solutions(cards());
    type_answer(*this, to_text(ways[1]));
    clicks({"pass", "new_cards"});
    wait(3);
    CHECK(sees(fmt::format("You found 1 of {} ways.", ways.size())));
    CHECK_FALSE(sees_exactly("?"));
    end_game(*this);
    CHECK(sees_exactly(std::to_string(points)));
    CHECK(ask(&Store::mistakes, nickname("Mei")).empty());
}

TEST_CASE("The mistake book sorts misses by technique, and lets one go once it is solved on two days") {
    Regular mei("3 3 8 8, 1 1 1 1, 6 1 8 9");
    start_classic(mei);
    for (int hand = 0; hand < 3; ++hand) {
        pass_hand(mei);
    }
    mei.clicks({"return", "progress", "book"});
    CHECK(mei.sees("All (3)"));
    mei.clicks({"section.previous"});
    CHECK(mei.sees("No solution (1)"));
    mei.clicks({"section.next"});
    for (int day = 0; day < 2; ++day) {
        mei.clicks({"replay"});
        for (int hand = 0; hand < 3; ++hand) {
            solve_hand(mei);
        }
        CHECK(mei.sees_exactly("Again tomorrow") == (day == 0));
        mei.wall_clock += 24h;
        mei.step();
    }
    CHECK(mei.sees("you have mended all 3"));
}

TEST_CASE_METHOD(Regular, "The book replays hands of several variants together, each by its own rules") {
    context().records().save_hand(
        sample_game("Mei", {sample_hand_of(make_ten, -1)}, free_setup(make_ten, 0, {})).at(0));
    context().records().save_hand(sample_game("Mei", {sample_hand(-1)}).at(0));
    clicks({"progress", "book", "replay"});
    for (int hand = 0; hand < 2; ++hand) {
        const bool is_small = cards().size() == 3;
        CHECK(has("times") != is_small);
        solve_hand(*this, is_small ? make_ten.goal : Goal{});
    }
    CHECK(sees_exactly("Again tomorrow"));
}

TEST_CASE_METHOD(Regular, "The collection shows each hand's best time, and deals those that are lacking") {
    record_game(*this, "Mei", 1);
    clicks({"progress", "collection"});
    CHECK(sees("1 of 1362 hands"));
    CHECK(sees_exactly("Best: 8.00 s"));
    click_at(engine::Rect(control("mosaic").bounds).origin() + engine::Point{2, 2});
    CHECK(control("mosaic").description == "1 1 1 8");
    CHECK(sees_exactly("Not solved yet"));
    clicks({"play"});
    CHECK(std::ranges::is_permutation(cards(), std::vector{1, 1, 1, 8}));
    solve_hand(*this);
    clicks({"return", "progress", "collection", "lacking"});
    for (int hand = 0; hand < 2 * default_hands; ++hand) {
        if (hand == default_hands) {
            clicks({"again"});
        }
        solve_hand(*this);
    }
    CHECK(ask(&Store::different_hands_solved, nickname("Mei")) == 22);
}

TEST_CASE_METHOD(Regular, "Progress shows a beginner their gains and no 0%, and each technique's speed") {
    start_classic(*this);
    pass_hand(*this);
    end_game(*this);
    context().change_preferences([](Preferences& preferences) { preferences.journey.award({1, 2}, 2); });
    clicks({"return", "progress"});
    CHECK(sees("2\nstars"));
    CHECK(sees("You have learnt: Take away"));
    CHECK_FALSE(sees("%"));
    clicks({"return"});
    record_game(*this, "Mei", 1, {.seed = 5});
    clicks({"progress"});
    CHECK(sees_exactly("8.0 s"));
    CHECK(sees("1\nright answer"));
}
