#include "support/catch.hpp"
#include "support/moves.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

void start_practice(Driver& driver) {
    driver.click("modes");
    driver.click("practice");
    keep_name(driver);
    await_cards(driver);
}

} // namespace

TEST_CASE("The bar never shows a false equation") {
    Driver driver({.deal = "7 4 6 2"});
    SECTION("in Classic it shows none") {
        start_classic(driver);
        driver.type("7-4");
        CHECK_FALSE(driver.sees("="));
        CHECK(driver.sees("Goal\n24\n"));
    }
    SECTION("in Practice and in Merge, only after a card") {
        start_practice(driver);
        if (GENERATE(false, true)) {
            driver.press(SDLK_F2);
        }
        for (const auto& [key, value] : {std::pair{"7", ""}, {"-", ""}, {"4", "= 3"}, {"+", ""}, {"6", "= 9"}}) {
            driver.type(key);
            CHECK((*value == 0 ? !driver.sees("=") : driver.sees_exactly(value)));
        }
    }
}

TEST_CASE("After a miss both formulas are labelled, and Show me plays the solution on the cards") {
    Driver driver({.deal = "3 3 8 8, 1 1 1 1"});
    start_classic(driver);
    type_answer(driver, "3+3+8+8");
    driver.wait(2);
    CHECK(driver.sees("Your answer\nThat makes 22, not 24.\n= 22\nOne way\n= 24"));
    driver.click("show_me");
    for (const char* step : {"8 ÷ 3", "3 − (8/3)", "8 ÷ (1/3)"}) {
        CHECK(driver.sees_exactly(step));
        driver.wait(1.1);
        driver.wait(1.4);
    }
    driver.click("next");
    await_cards(driver);
    type_answer(driver, "1+1+1+1");
    CHECK(driver.has("next"));
    CHECK_FALSE(driver.has("show_me"));
}

TEST_CASE("Brackets that would have mended an answer are shown") {
    Driver driver({.deal = "1 2 3 4"});
    SECTION("after a miss") {
        start_classic(driver);
        type_answer(driver, "1+2+3*4");
        driver.wait(2);
        CHECK(driver.sees_exactly("With brackets"));
        CHECK(driver.sees_exactly("6 × 4 = 24"));
    }
    SECTION("in time for another try") {
        start_practice(driver);
        type_answer(driver, "1+2+3*4");
        CHECK(driver.sees("With brackets here"));
        driver.press(SDLK_DELETE);
        type_answer(driver, "1+(2+3)*4");
        CHECK(driver.sees("Mend the brackets: (1 + 2 + 3) × 4"));
    }
}

TEST_CASE("A step that is forbidden only for want of brackets is answered with the brackets") {
    const auto [deal, answer] =
        GENERATE(table<const char*, const char*>({{"5 2 8", "5-2*8"}, {"9 3 8", "8/3*9"}, {"10 6 6", "10-6*6"}}));
    Driver driver({.variant = {.cards = 3, .whole_steps = true}, .deal = deal});
    start_classic(driver);
    type_answer(driver, answer);
    const bool can_be_mended = answer[0] != '8';
    CHECK(driver.sees("With brackets here") == can_be_mended);
    CHECK(driver.sees("That step") != can_be_mended);
}

TEST_CASE("Making the target with a card left over is explained, and costs nothing") {
    Driver driver({.deal = "3 8 5 4"});
    start_classic(driver);
    type_answer(driver, "3*8");
    CHECK(driver.sees("That makes 24, but every card must be used. Left over: 5, 4."));
    driver.press(SDLK_F2);
    driver.type("3*8");
    CHECK(driver.sees("That is 24, but every card must be used."));
    driver.type(" 5-4*24");
    driver.step();
    CHECK(driver.sees("Right!"));
}

TEST_CASE("A hint goes once its step is taken, and the aim stays for as long as it is kept to") {
    Driver driver({.deal = "3 3 8 8"});
    start_classic(driver);
    driver.click("hint");
    driver.click("hint");
    CHECK(driver.sees("Start with 8 ÷ 3"));
    CHECK_FALSE(driver.sees("Aim for"));
    driver.press(SDLK_F2);
    driver.type("8/3");
    CHECK_FALSE(driver.sees("Start with"));
    CHECK(driver.sees("Aim for 8 ÷ (1/3)"));
    driver.type("+3");
    CHECK_FALSE(driver.sees("Aim for"));
    driver.press(SDLK_DELETE);
    CHECK(driver.sees("Start with 8 ÷ 3"));
}

TEST_CASE("A hand of level 1 is explained the plainest way, in the game and in Results") {
    Driver driver({.deal = "6 1 8 9"});
    start_classic(driver);
    driver.click("pass");
    driver.click("new_cards");
    driver.wait(2);
    CHECK(driver.sees_exactly("Add them up"));
    CHECK_FALSE(driver.sees("×"));
    driver.click("next");
    driver.wait(1);
    CHECK(driver.sees_exactly("6 + 1 + 8 + 9"));
}
