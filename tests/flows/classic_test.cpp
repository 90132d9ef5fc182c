#include "support/catch.hpp"
#include "support/moves.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

/// The same game, played with one device alone.
struct Hands {
    Driver& driver;
    bool by_mouse;

    void use(std::string_view control, SDL_Keycode key) const { by_mouse ? driver.click(control) : driver.press(key); }
    void answer(std::string_view text) const { by_mouse ? click_answer(driver, text) : type_answer(driver, text); }

    void go_on_after_miss() const {
        driver.wait(3);
        REQUIRE(driver.has("next")); // The solution has stayed.
        use("next", SDLK_RETURN);
        await_cards(driver);
    }
    void go_on_after_right() const {
        driver.wait(1.1);
        await_cards(driver);
    }
};

std::vector<HandRecord> last_game(Driver& driver) {
    const GameId game = driver.ask(&Store::history, HistoryFilter{}, 0, 1).games.at(0).header.id;
    return driver.ask(&Store::hands_of, game);
}

} // namespace

TEST_CASE("Every row of the scoring table, by mouse alone and by keyboard alone") {
    Driver driver({.deal = "1 2 3 4, 3 3 8 8, 4 6 1 1, 1 1 1 1, 5 5 5 5, 2 3 5 K, 6 6 6 6, 1 2 3 4, 1 1 1 2, 7 7 7 7"});
    const Hands hands{driver, GENERATE(true, false)};
    hands.use("new_game", SDLK_RETURN);
    hands.use("start", SDLK_RETURN);
    await_cards(driver);

    hands.answer("1*2*3*4");
    CHECK(driver.sees("Right! That makes 24."));
    hands.go_on_after_right();
    CHECK(driver.sees_exactly("4"));

    hands.answer("3+3+8+8");
    CHECK(driver.sees("That makes 22, not 24."));
    driver.wait(2);
    CHECK(driver.sees("8 ÷ (1/3) = 24"));
    hands.go_on_after_miss();

    driver.wait(60);
    driver.wait(0.1);
    CHECK(driver.sees("Time is up."));
    hands.go_on_after_miss();

    hands.answer("?");
    CHECK(driver.sees("Right! These cards cannot make 24."));
    hands.go_on_after_right();

    hands.answer("?");
    CHECK(driver.sees("These cards can make 24."));
    hands.go_on_after_miss();

    hands.answer("(2+3");
    CHECK(driver.sees("A bracket is opened but never closed."));
    CHECK(driver.control("formula").description == "(2+3");
    hands.use("clear", SDLK_DELETE);
    hands.answer("2*3");
    CHECK(driver.sees("Not used yet: 5, K."));
    hands.use("clear", SDLK_DELETE);
    hands.answer("13/(5-3-2)");
    CHECK(driver.sees("That divides by zero."));
    hands.use("pass", SDLK_p);
    driver.wait(10);
    hands.use("try_again", SDLK_RETURN);
    CHECK(driver.control("formula").description.empty());
    CHECK(driver.cards() == std::vector{2, 3, 5, 13});
    CHECK(driver.sees_exactly("0:50"));
    hands.use("pass", SDLK_p);
    hands.use("new_cards", SDLK_n);
    CHECK(driver.sees("You skipped these cards."));
    hands.go_on_after_miss();

    hands.use("return", SDLK_ESCAPE);
    CHECK_FALSE(driver.has("card.0"));
    driver.wait(100);
    hands.use("resume", SDLK_RETURN);
    CHECK(driver.sees_exactly("1:00"));
    hands.use("hint", SDLK_h);
    CHECK(driver.sees("Aim for"));
    hands.use("hint", SDLK_h);
    CHECK(driver.sees("Start with"));
    hands.answer("6+6+6+6");
    hands.go_on_after_right();

    hands.use("return", SDLK_ESCAPE);
    hands.use("end", SDLK_e);
    driver.wait(1);
    CHECK(driver.sees_exactly("Results"));
    CHECK(driver.sees_exactly("7"));
    CHECK(driver.sees("A custom game"));

    std::vector<int> points;
    for (const HandRecord& hand : last_game(driver)) {
        points.push_back(hand.points);
    }
    CHECK(points == std::vector{4, -1, -1, 4, -1, 0, 2});
    CHECK(last_game(driver).back().paused >= std::chrono::seconds(100));
    CHECK(last_game(driver).back().time < std::chrono::seconds(10));
}

TEST_CASE("A whole game reaches the hero board, and is there after a restart") {
    Driver driver;
    const Hands hands{driver, GENERATE(true, false)};
    hands.use("new_game", SDLK_RETURN);
    const std::string name = hands.by_mouse ? "Anonymous" : "Mei";
    driver.type(hands.by_mouse ? "" : name);
    hands.use("start", SDLK_RETURN);
    await_cards(driver);
    for (int hand = 1; hand <= 10; ++hand) {
        REQUIRE(driver.sees_exactly("Hand " + std::to_string(hand) + " of 10"));
        if (hand == 4) {
            hands.answer(wrong_answer(driver));
            hands.go_on_after_miss();
        } else {
            hands.answer(right_answer(driver));
            hands.go_on_after_right();
        }
    }
    driver.wait(1);
    CHECK(driver.sees_exactly("35"));
    CHECK(driver.sees_exactly("Rank 1"));
    hands.use("hero_board", SDLK_RETURN);
    driver.wait(3);
    CHECK(driver.sees_exactly("New best"));

    driver.restart();
    hands.use("hero_board", SDLK_b);
    driver.wait(3);
    CHECK(driver.sees_exactly(name));
    CHECK(driver.sees_exactly("35"));

    // Career, then History, and the game's own hands.
    const auto open_view = [&](std::string_view id) {
        if (hands.by_mouse) {
            driver.click(id);
        } else {
            driver.press(SDLK_RIGHT);
            driver.press(SDLK_RETURN);
        }
        driver.wait(2);
    };
    if (!hands.by_mouse) {
        driver.press(SDLK_TAB);
    }
    open_view("view.1");
    CHECK(driver.sees_exactly("1 game"));
    open_view("view.2");
    CHECK(driver.sees("· 10 hands ·"));
    if (!hands.by_mouse) {
        driver.press(SDLK_DOWN);
    }
    hands.use("game.0", SDLK_RETURN);
    driver.wait(1);
    CHECK(driver.sees_exactly("9 / 10"));
}

TEST_CASE("A returning player is two Enters from cards, and typing replaces the last nickname") {
    Driver driver;
    start_classic(driver, "小明");
    solve_hand(driver);
    driver.restart();
    driver.press(SDLK_RETURN);
    CHECK(driver.sees_exactly("小明"));
    SECTION("Enter keeps it") {
        driver.press(SDLK_RETURN);
        CHECK(driver.has("card.0"));
        CHECK(driver.sees_exactly("小明"));
    }
    SECTION("Typing replaces it") {
        driver.type("Zoë");
        driver.press(SDLK_RETURN);
        CHECK(driver.sees_exactly("Zoë"));
    }
    SECTION("A nickname that is too long is refused, with the reason") {
        driver.type("seventeen letters");
        driver.press(SDLK_RETURN);
        CHECK(driver.sees("at most 16 characters"));
        driver.click("player.0");
        CHECK(driver.has("card.0"));
        CHECK(driver.sees_exactly("小明"));
    }
}

TEST_CASE("An interrupted game keeps its finished hands, and one with none leaves no record") {
    Driver driver;
    start_classic(driver);
    end_game(driver);
    CHECK(driver.has("new_game"));
    start_classic(driver);
    solve_hand(driver);
    Driver::push({.type = SDL_QUIT});
    driver.step();
    CHECK(driver.has_stopped());

    driver.restart();
    const HistoryPage history = driver.ask(&Store::history, HistoryFilter{}, 0, 10);
    REQUIRE(history.total == 1);
    CHECK(history.games[0].score == 4);
}

TEST_CASE("A player outside the top ten sees their own best below it") {
    Driver driver;
    for (int rival = 0; rival < 11; ++rival) {
        record_game(driver, "Rival " + std::to_string(rival), 5);
    }
    start_classic(driver, "Sam");
    solve_hand(driver);
    end_game(driver);
    CHECK(driver.sees_exactly("Rank 12"));
    driver.press(SDLK_n);
    driver.wait(3);
    CHECK(driver.sees("12\n4\n"));
    CHECK(driver.sees_exactly("Sam"));
    CHECK_FALSE(driver.sees("Rival 10"));
}

TEST_CASE("On the results, Y plays again and Esc goes to the title") {
    Driver driver;
    start_classic(driver);
    const std::vector<int> first_cards = driver.cards();
    solve_hand(driver);
    end_game(driver);
    driver.type("y");
    await_cards(driver);
    CHECK(driver.cards() != first_cards);
    CHECK(driver.control("formula").description.empty());
    solve_hand(driver);
    end_game(driver);
    driver.press(SDLK_ESCAPE);
    CHECK(driver.has("new_game"));
}
