#include "platform/keyboard.hpp"
#include "solver/difficulty.hpp"
#include "support/catch.hpp"
#include "support/moves.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

void start_mode(Driver& driver, std::initializer_list<std::string_view> path) {
    driver.click("modes");
    for (const std::string_view control : path) {
        driver.click(control);
    }
    keep_name(driver);
    await_cards(driver);
}

} // namespace

TEST_CASE("Practice has no clock, shows the value so far, and lets a wrong answer be tried again") {
    Driver driver;
    start_mode(driver, {"practice", "technique.7", "start"});
    const std::vector<int> cards = driver.cards();
    CHECK(appraise(cards)->technique == Technique::Fraction);
    driver.wait(600);
    driver.type(std::to_string(cards[0]) + "+" + std::to_string(cards[1]));
    CHECK(driver.sees_exactly("= " + std::to_string(cards[0] + cards[1])));
    driver.press(SDLK_DELETE);
    type_answer(driver, wrong_answer(driver));
    CHECK(driver.sees("not 24"));
    CHECK(driver.cards() == cards);
    driver.press(SDLK_DELETE);
    solve_hand(driver);
    end_game(driver);
    CHECK(driver.sees_exactly("1 / 1"));
    CHECK(driver.sees("is not ranked."));
}

TEST_CASE("Sprint counts a point a hand until its three minutes are up, and has its own board") {
    Driver driver;
    start_mode(driver, {"sprint"});
    CHECK(driver.sees_exactly("3:00"));
    CHECK_FALSE(driver.has("hint"));
    driver.press(SDLK_p);
    driver.press(SDLK_n);
    CHECK(driver.sees_exactly("−10 s"));
    CHECK(driver.sees_exactly("2:50"));
    driver.wait(1);
    driver.click("next");
    await_cards(driver);
    solve_hand(driver);
    solve_hand(driver);
    driver.wait(200);
    driver.wait(1);
    driver.click("next");
    driver.wait(1);
    CHECK(driver.sees_exactly("2"));
    driver.press(SDLK_RETURN);
    driver.wait(3);
    CHECK(driver.sees("Sprint"));
    CHECK(driver.sees_exactly("New best"));
}

TEST_CASE("The Daily is the same all day, counts once, keeps a streak and can be shared") {
    Driver driver;
    start_mode(driver, {"daily"});
    const std::vector<int> first_cards = driver.cards();
    for (int hand = 0; hand < 5; ++hand) {
        hand == 4 ? pass_hand(driver) : solve_hand(driver);
    }
    driver.wait(1);
    CHECK(driver.sees_exactly("16"));
    driver.click("copy");
    CHECK_THAT(engine::clipboard_text(), Catch::Matchers::StartsWith("TwentyFour Daily 2026-12-25"));

    driver.restart();
    start_mode(driver, {"daily"});
    CHECK(driver.sees_exactly("Results"));
    driver.click("again");
    await_cards(driver);
    CHECK(driver.cards() == first_cards);
    for (int hand = 0; hand < 5; ++hand) {
        solve_hand(driver);
    }
    driver.wait(1);
    CHECK(driver.sees("Only your first attempt"));

    driver.wall_clock += std::chrono::days(1);
    driver.restart();
    driver.click("modes");
    CHECK(driver.sees("keep your 1\u2011day streak"));
    driver.click("daily");
    await_cards(driver);
    CHECK(driver.cards() != first_cards);
    solve_hand(driver);
    end_game(driver);
    CHECK(driver.sees("2\nDays in a row"));
}

TEST_CASE("Missed hands can be replayed from the results, and leave no record") {
    Driver driver({.deal = "1 2 3 4, 3 3 8 8"});
    start_classic(driver);
    solve_hand(driver);
    pass_hand(driver);
    driver.click("replay");
    await_cards(driver);
    CHECK(driver.cards() == std::vector{3, 3, 8, 8});
    CHECK(driver.sees_exactly("Not scored"));
    solve_hand(driver);
    CHECK(driver.sees_exactly("Results"));
    CHECK(driver.sees_exactly("4"));
    CHECK(driver.ask(&Store::history, HistoryFilter{}, 0, 10).total == 1);
}

TEST_CASE("The lesson is offered to a newcomer, and teaches both ways of answering and No solution") {
    Driver driver;
    driver.click("lesson");
    const auto follow = [&](std::initializer_list<std::string_view> controls) {
        await_cards(driver);
        for (const std::string_view control : controls) {
            driver.click(control);
        }
        REQUIRE(driver.sees("Right!"));
        driver.wait(1.4);
    };
    follow({"open", "card.2", "plus", "card.1", "minus", "card.0", "close", "times", "card.3", "equals"});
    follow({"card.0", "minus", "card.1", "card.2", "plus", "card.3", "times", "card.1"});
    follow({"no_solution"});
    CHECK(driver.sees("You are ready"));

    driver.restart();
    CHECK_FALSE(driver.has("lesson"));
    CHECK(driver.context().answer_style() == AnswerStyle::Formula);
    driver.click("help");
    driver.click("lesson");
    CHECK(driver.sees_exactly("1 / 3"));
}

TEST_CASE("Settings apply at once and are saved, and flags are not saved with them") {
    Driver driver({.deck = Deck::FacesOne, .seconds = 45});
    driver.click("settings");
    for (const char* control :
         {"seconds.0", "length.1", "solvable.1", "style.1", "section.1", "motion.1", "music", "language.1"}) {
        driver.click(control);
    }
    CHECK(driver.sees_exactly("设置"));
    driver.press(SDLK_ESCAPE);
    start_classic(driver);
    CHECK(driver.sees_exactly("0:20"));
    CHECK(driver.sees_exactly("第 1 题"));
    CHECK(driver.has("undo"));
    CHECK_FALSE(driver.has("no_solution"));

    driver.restart();
    CHECK(read_settings(driver.data_folder()) ==
          Settings{.language = "zh", .music_volume = 50, .reduced_motion = true});
    CHECK(driver.context().preferences() ==
          Preferences{.seconds = 20, .endless = true, .solvable_only = true, .answer_style = AnswerStyle::Merge});
}

TEST_CASE("At rest the frame rate drops, and input raises it") {
    Driver driver;
    driver.wait(2);
    driver.wait(1);
    CHECK(driver.pace() == engine::Pace::Resting);
    driver.press(SDLK_TAB);
    CHECK(driver.pace() == engine::Pace::Lively);
    driver.context().change_settings([](Settings& settings) { settings.reduced_motion = true; });
    driver.wait(2);
    CHECK(driver.pace() == engine::Pace::Still);
}

TEST_CASE("Only the latest hint is shown") {
    Driver driver;
    start_mode(driver, {"practice", "start"});
    const auto times_shown = [&](std::string_view words) {
        const std::string text = driver.screen_text();
        return text.find(words) == std::string::npos ? 0 : text.find(words) == text.rfind(words) ? 1 : 2;
    };
    for (int asked = 1; asked <= 4; ++asked) {
        driver.click("hint");
        CHECK(times_shown("Aim for") == (asked == 1 ? 1 : 0));
        CHECK(times_shown("Start with") == (asked >= 2 ? 1 : 0));
    }
}

TEST_CASE("The lesson says how to get back to its pointer") {
    Driver driver;
    driver.click("lesson");
    await_cards(driver);
    driver.click("card.0");
    CHECK(driver.sees("Clear brings the finger back."));
    driver.click("clear");
    CHECK_FALSE(driver.sees("Clear brings the finger back."));
}
