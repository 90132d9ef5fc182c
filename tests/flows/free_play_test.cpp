#include "support/catch.hpp"
#include "support/moves.hpp"

#include <fmt/format.h>

#include <set>

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

struct FreePlayer : Driver {
    FreePlayer() : Driver({.name = std::get<Nickname>(Nickname::parse("Mei"))}) { clicks({"modes", "free"}); }

    void clicks(std::initializer_list<const char*> controls) {
        for (const char* id : controls) {
            click(id);
        }
    }

    void start() {
        click("start");
        await_cards(*this);
    }

    Goal goal_on_show() const {
        const std::string text = screen_text();
        return {std::stoi(text.substr(text.find("\nGoal\n") + 6))};
    }

    std::vector<GameSummary> games() { return ask(&Store::history, HistoryFilter{}, 0, 10).games; }
};

} // namespace

TEST_CASE_METHOD(FreePlayer, "Make 10 shows only its own signs, and has a board of its own") {
    start();
    CHECK(cards().size() == 3);
    CHECK(sees("Goal\n10\n"));
    CHECK(has("minus"));
    CHECK_FALSE(has("times"));
    CHECK_FALSE(has("no_solution"));
    wait(600);
    for (int hand = 0; hand < default_hands; ++hand) {
        solve_hand(*this, make_ten.goal);
    }
    wait(1);
    CHECK(sees_exactly("40"));
    CHECK(sees_exactly("Rank 1"));
    click("hero_board");
    CHECK(sees("no clock · Make 10"));
    CHECK(sees_exactly("Mei"));
    click("play");
    await_cards(*this);
    CHECK(sees("Goal\n10\n"));
    CHECK(ask(&Store::rated_hands, context().player(), 10).empty());
}

TEST_CASE_METHOD(FreePlayer, "Each preset deals hands that its rules can solve") {
    const auto [preset, count] = GENERATE(table<const char*, std::size_t>(
        {{"three_cards", 3}, {"whole_steps", 4}, {"five_cards", 5}, {"new_target", 4}}));
    click(preset);
    start();
    std::set<int> targets;
    for (int hand = 0; hand < 3; ++hand) {
        CHECK(cards().size() == count);
        Goal goal = goal_on_show();
        goal.whole_steps = context().preferences().free_play.variant.goal.whole_steps;
        targets.insert(goal.target);
        CHECK(sees(fmt::format("Make {}", goal.target)));
        solve_hand(*this, goal);
    }
    CHECK(games().at(0).score == 12);
    CHECK((targets.size() > 1) == (std::string_view(preset) == "new_target"));
}

TEST_CASE_METHOD(FreePlayer, "A forbidden sign or step is named, and costs nothing") {
    start();
    const std::vector<int> values = cards();
    type_answer(*this, fmt::format("{}*{}*{}", values[0], values[1], values[2]));
    CHECK(sees("Use only + −"));
    click("style");
    const auto [low, high] = std::ranges::minmax_element(values);
    REQUIRE(*low < *high);
    click(fmt::format("card.{}", low - values.begin()));
    click("minus");
    click(fmt::format("card.{}", high - values.begin()));
    CHECK(sees("below zero"));
    CHECK(games().empty());
}

TEST_CASE_METHOD(FreePlayer, "The target typed after an equals sign is no part of the next answer") {
    start();
    type("1=10");
    CHECK(control("formula").description == "1");
}

TEST_CASE_METHOD(FreePlayer, "Rules that no hand can meet are refused with the reason, until they are mended") {
    clicks({"own_rules", "cards.0"});
    type("50");
    wait(0.3);
    CHECK(sees("The nearest target that works is 18."));
    CHECK_FALSE(control("start").enabled);
    wait(2);
    type("18");
    wait(0.3);
    start();
    CHECK(cards() == std::vector{9, 9});
}

TEST_CASE_METHOD(FreePlayer, "The last choice is there next time, with its level and clock") {
    clicks({"three_cards", "level.next", "clock.1"});
    start();
    wait(61);
    wait(1);
    CHECK(sees("Time is up"));
    restart({.name = context().player()});
    clicks({"modes", "free"});
    CHECK(control("three_cards").description == "chosen");
    CHECK(sees_exactly("Starter"));
    CHECK(games().at(0).header.rules == Board{Mode::Free, {Deck::Standard, 3}, 60, true, {}, 1});
}

TEST_CASE_METHOD(FreePlayer, "Results names each hand's target only where it changes") {
    const bool changes = GENERATE(true, false);
    click(changes ? "new_target" : "make_ten");
    start();
    pass_hand(*this);
    end_game(*this);
    CHECK(sees("Target ") == changes);
}

TEST_CASE_METHOD(FreePlayer, "A missed hand is replayed for its own target") {
    click("new_target");
    start();
    const Goal goal = goal_on_show();
    pass_hand(*this);
    end_game(*this);
    click("replay");
    await_cards(*this);
    type_answer(*this, right_answer(*this, goal));
    CHECK(sees(fmt::format("Right! That makes {}.", goal.target)));
}

TEST_CASE("Five cards are merged with five keys") {
    Driver driver({.variant = {.cards = 5}, .deal = "1 2 3 8 10"});
    start_classic(driver);
    driver.press(SDLK_F2);
    driver.type("a+s+d+f+g");
    CHECK(driver.sees("Right!"));
}

TEST_CASE("The Solver keeps to its signs and to whole steps") {
    Driver driver;
    driver.click("solver");
    driver.type("3 3 8 8");
    driver.click(GENERATE("whole_steps", "sign.divide"));
    driver.press(SDLK_RETURN);
    CHECK(driver.sees("No, these cannot make 24."));
    CHECK(driver.sees("Not by these rules"));
    driver.click("clear");
    driver.type("3 3 8 8");
    driver.step();
    CHECK(driver.sees("Not by these rules"));
}

TEST_CASE("The Solver starts a game of its hand, if that could be dealt") {
    Driver driver;
    driver.click("solver");
    driver.type("2 5 50");
    CHECK_FALSE(driver.control("play_hand").enabled);
    driver.press(SDLK_BACKSPACE);
    driver.click("sign.times");
    driver.press(SDLK_TAB);
    driver.type("12");
    driver.click("play_hand");
    driver.click("start");
    await_cards(driver);
    CHECK(driver.cards() == std::vector{2, 5, 5});
    CHECK_FALSE(driver.has("times"));
    solve_hand(driver, {12});
    CHECK(driver.sees("A custom game"));
    driver.click("hand.0");
    CHECK(driver.control("target").description == "12");
    CHECK(driver.control("sign.times").description.empty());
}

TEST_CASE("Flags that a change of deck has made hopeless are refused with the reason") {
    Driver driver({.variant = {.cards = 2, .target = 26}});
    for (const char* id : {"settings", "deck.4", "return", "new_game", "start"}) {
        driver.click(id);
    }
    driver.wait(0.5);
    CHECK(driver.sees("No 2 cards of this deck can make 26"));
}
