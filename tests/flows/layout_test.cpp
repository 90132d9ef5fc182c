#include "scenes/scenes.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/duel_club.hpp"
#include "support/layout_audit.hpp"
#include "support/moves.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

void look(Driver& driver, const char* screen) {
    driver.wait(0.5);
    INFO(screen);
    CHECK_THAT(layout_faults(driver), Catch::Matchers::Equals(""));
}

/// A list lays out only the rows that are near.
void look_at_end(Driver& driver, const char* screen) {
    driver.press(SDLK_END);
    look(driver, screen);
}

/// Clicks each control in turn, and looks at what it brings.
void tour(Driver& driver, std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
        driver.click(control);
        driver.wait(2);
        look(driver, control);
    }
}

} // namespace

TEST_CASE("The menus fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages))});
    look(driver, "title");
    tour(driver, {"settings",   "style.1",   "pace.1",   "faces.1",  "length.1", "solvable.1", "avatar",
                  "avatar.koi", "section.1", "screen.1", "motion.1", "motion.0", "return",     "who",
                  "return",     "help",      "topic.1",  "topic.2",  "topic.3",  "return"});
    tour(driver, {"hero_board", "view.1", "view.2", "view.3", "return"});
    tour(driver, {"modes", "practice", "return", "return", "new_game", "return", "lesson"});
    for (const char* answer : {"(5+3-2)*4=", "a-sd+f*s", "?"}) {
        driver.type(answer);
        look(driver, "lesson, solved");
        driver.wait(2);
        look(driver, "lesson");
    }
}

TEST_CASE("Play fits every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages)),
                   .deal = "10 J Q K, 3 3 8 8, 1 1 1 1, 1 1 1 2, 1 5 5 5, 1 2 3 4, Q Q Q Q, K K K K, 1 2 3 4, 1 2 3 4, "
                           "1 2 3 4, 1 2 3 4"});
    start_classic(driver, longest_nickname(GENERATE(0, 1)));
    look(driver, "play");
    driver.type("((((99+98+97+96+95+94+93+92+91+90))))=");
    look(driver, "the longest fault");
    for (const char* key : {"?", "h", "p"}) {
        driver.wait(1.1);
        driver.type(key);
        look(driver, key);
        driver.click("cancel");
    }
    tour(driver, {"hint", "hint", "return", "resume", "style", "card.0", "style"});
    type_answer(driver, "((((((10/11/12/13))))))");
    driver.wait(2);
    look(driver, "wrong");
    driver.click("next");
    driver.wait(56);
    look(driver, "hurried");
    driver.wait(20);
    look(driver, "time out");
    driver.click("next");
    tour(driver, {"hint"});
    type_answer(driver, "?");
    look(driver, "right claim");
    driver.wait(2);
    tour(driver, {"pass", "new_cards", "next"});
    for (int hand = 5; hand <= 12; ++hand) {
        solve_hand(driver);
        if (hand == 11) {
            look(driver, "a streak");
        }
    }
    driver.wait(1);
    look(driver, "results");
    look_at_end(driver, "results");
    tour(driver, {"sort", "replay"});
}

TEST_CASE("Dragging, mending and feats fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages)), .deal = "Q K 10 J, A 2 3 4, Q Q K K, 4 6 A A"});
    start_classic(driver, longest_nickname(1));
    for (const char* onto : {"card.1", "card.2", "card.3"}) {
        driver.drag("card.0", driver.control(onto).bounds.center(), false);
        look(driver, "the signs for a pair");
        driver.click("undo");
    }
    driver.type("Q+Q=");
    look(driver, "a fault");
    driver.press(SDLK_DELETE);
    type_answer(driver, "K+J");
    look(driver, "cards left over");
    driver.click("clear");
    solve_hand(driver);
    type_answer(driver, "1+2+3*4");
    driver.wait(2);
    look(driver, "brackets would mend it");
    tour(driver, {"show_me", "next", "style", "card.0", "plus", "card.1", "style"});

    driver.restart({.language = driver.context().messages().language()});
    record_game(driver, longest_nickname(1), 1, daily_setup(driver.context().today()));
    record_game(driver, longest_nickname(1), 2);
    for (int game = 0; game < 2; ++game) {
        start_classic(driver, longest_nickname(1));
        tour(driver, {"return", "resume"});
        for (int hand = 0; hand < (game == 0 ? 10 : 2); ++hand) {
            solve_hand(driver);
        }
        if (game == 1) {
            end_game(driver);
        }
        driver.wait(1);
        look(driver, "results beside a best");
        tour(driver, {"return"});
    }
    tour(driver, {"progress", "return", "modes", "daily", "return", "resume"});
    for (int hand = 0; hand < 4; ++hand) {
        hand == 0 ? pass_hand(driver) : solve_hand(driver);
    }
    driver.wait(1);
    look(driver, "a Daily's results");
}

TEST_CASE("A family and a class fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages))});
    for (int player = 0; player < 40; ++player) {
        record_game(driver, player < 2 ? longest_nickname(player) : "Pupil " + std::to_string(player), 1);
        if (player == 0 || player == 3 || player == 8 || player == 39) {
            tour(driver, {"who", "avatar", "cancel", "return"});
        }
    }
    tour(driver, {"who", "player.0", "settings", "who", "delete"});
    driver.type(longest_nickname(0));
    tour(driver, {"confirm", "done", "deleted", "cancel", "return", "return", "progress", "return", "new_game"});
}

TEST_CASE("The modes and a full hero board fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages))});
    for (int player = 0; player < 12; ++player) {
        record_game(driver, longest_nickname(player), 9);
        record_game(driver, longest_nickname(12), 1,
                    {.variant = {Deck::FacesTen}, .seconds = 120, .solvable_only = true});
    }
    tour(driver, {"new_game"});
    driver.type(longest_nickname(12) + "x");
    look(driver, "a refused nickname");
    driver.press(SDLK_BACKSPACE);
    driver.press(SDLK_RETURN);
    await_cards(driver);
    solve_hand(driver);
    end_game(driver);
    look(driver, "results");
    tour(driver, {"hero_board", "board.next", "view.1", "view.2", "game.0", "return", "return"});

    for (const char* mode : {"sprint", "daily", "practice"}) {
        driver.click("modes");
        driver.click(mode);
        if (driver.has("start")) { // Practice asks what to practise.
            driver.click("start");
        }
        await_cards(driver);
        tour(driver, {"pass"});
        driver.click("new_cards");
        look(driver, mode);
        tour(driver, {"show_me", "next", "card.0", "return", "resume", "return", "end", "hero_board", "return"});
    }
    tour(driver, {"modes"});
}

TEST_CASE("Two to five cards fit every screen, in both languages") {
    const auto [deal, goal] =
        GENERATE(table<const char*, Goal>({{"10 K, 10 10, Q Q", {100, {Operator::Multiply}}},
                                           {"10 J K, 10 Q Q, Q Q Q", {10, {Operator::Add, Operator::Subtract}, true}},
                                           {"J J K K, 10 Q Q K, Q Q Q Q", {37}},
                                           {"10 J J K K, 10 J Q K K, Q Q Q Q K", {97}}}));
    const std::size_t cards = std::ranges::count(std::string_view(deal), ' ') / 3 + 1;
    Driver driver({.language = GENERATE(from_range(languages)),
                   .variant = {cards, goal.target, goal.signs, goal.whole_steps},
                   .deal = deal});
    start_classic(driver, longest_nickname(0));
    look(driver, "play");
    tour(driver, {"style", "card.0", "return", "resume", "hint", "pass", "new_cards", "next", "hint", "style"});
    driver.press(SDLK_h);
    look(driver, "every hint");
    type_answer(driver, right_answer(driver, goal));
    look(driver, "right");
    driver.wait(70);
    look(driver, "time out");
    tour(driver, {"next", "hand.1", "ask", "return", "hero_board"});
}

TEST_CASE("Free play and its boards fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages))});
    tour(driver,
         {"modes", "free", "new_target", "own_rules", "sign.divide", "steps.1", "deck.1", "cards.0", "target.+10"});
    driver.type("97");
    driver.wait(1);
    REQUIRE_FALSE(driver.control("start").enabled);
    look(driver, "refused");
    tour(driver, {"changing.1", "level.next", "return", "start", "start", "pass", "new_cards", "return", "end",
                  "hero_board", "view.2"});
}

TEST_CASE("Duels on one computer fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages))});
    tour(driver, {"modes", "duel", "computer", "emperor", "start", "return", "leave", "return", "one_screen"});
    driver.type(longest_nickname(0));
    driver.press(SDLK_TAB);
    driver.type(longest_nickname(1) + "x");
    look(driver, "a refused nickname");
    driver.press(SDLK_BACKSPACE);
    tour(driver, {"right.head_start.1", "start"});
    driver.wait(1);
    look(driver, "a head start");
    driver.click("buzz.right");
    look(driver, "a buzz");
    type_answer(driver, wrong_answer(driver));
    for (int hand = 2; !driver.has("rematch"); ++hand) {
        REQUIRE(hand < 30);
        driver.wait(2);
        if (hand <= 4) {
            look(driver, "a hand that has ended");
        }
        driver.wait(4);
        if (driver.has("buzz.right")) {
            driver.type(hand == 3 ? "m" : "");
            driver.wait(hand == 3 ? 2.1 : 0.1);
            if (hand != 3) {
                driver.type(hand < 7 ? "xn" : "m");
            }
            if (hand >= 7) {
                type_answer(driver, right_answer(driver));
            }
        }
    }
    look(driver, "results");
    look_at_end(driver, "results");
}

TEST_CASE("Duels on a server fit every screen, in both languages") {
    Club club({.language = GENERATE(from_range(languages))}, longest_nickname(0), longest_nickname(1));
    Driver& driver = club.driver;
    for (int player = 0; player < 12; ++player) {
        for (int wins = 0; wins < 2; ++wins) {
            club.server.ladder.record({{std::to_string(player), longest_nickname(player)}, {"loser", "Bo"}}, {});
        }
    }
    club.server.restart();
    tour(driver, {"join", "enter"});
    driver.type("teacher.local");
    tour(driver, {"enter", "quick", "return", "return", "host"});
    const auto look_after = [&](double seconds, const char* screen) {
        club.wait(seconds);
        look(driver, screen);
    };
    club.others_duel();
    tour(driver, {"return", "stay"});
    club.others.clear();
    club.rival_joins();
    look_after(0.5, "countdown");
    club.wait(3);
    club.rival_plays(wrong_answer(club.rival_view()));
    look_after(0.5, "the rival is locked out");
    type_answer(driver, wrong_answer(driver));
    look_after(0.5, "locked out");
    tour(driver, {"return", "resume"});
    club.rival_unplugged = true;
    look_after(16, "the rival is away");
    club.rival_unplugged = false;
    club.unplugged = true;
    look_after(16, "returning");
    club.unplugged = false;
    club.wait(10);
    club.rival_plays(right_answer(club.rival_view()));
    look_after(1, "the rival's hand");
    club.wait(2);
    club.rival_wins();
    club.rival_plays(duel::Rematch{});
    look_after(1, "results");
    tour(driver, {"view.1", "return", "return", "return", "hero_board", "view.3", "return", "modes", "duel"});
    for (int reason = 0; reason <= static_cast<int>(duel::Reason::Closing); ++reason) {
        driver.click("host");
        club.server.pipes.back().unread += to_line(duel::Goodbye{static_cast<duel::Reason>(reason)});
        look(driver, "trouble");
        driver.click("return");
    }
}

TEST_CASE("The Journey's screens fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages)),
                   .name = std::get<Nickname>(Nickname::parse(longest_nickname(GENERATE(0, 1))))});
    tour(driver, {"journey", "begin.5", "treasures"});
    look_at_end(driver, "treasures");
    driver.click("return");
    driver.press(SDLK_PAGEDOWN);
    look(driver, "a locked chapter");
    driver.context().change_preferences([](Preferences& preferences) {
        preferences.journey.first_chapter = chapter_count;
        preferences.journey.stars.back().fill(2);
        for (std::size_t place = 0; place < names_of<Avatar>.size(); ++place) {
            preferences.treasures.insert(static_cast<Avatar>(place));
        }
    });
    for (const StopId id : {StopId{6, 4}, {6, 6}, {6, 8}, {8, 4}, {8, 7}}) {
        while (!driver.sees_exactly(driver.context().in_words(driver.context().course().chapter(id.chapter).name))) {
            driver.press(SDLK_PAGEDOWN);
        }
        driver.press(SDLK_0 + id.number);
        if (driver.has("skip")) {
            look(driver, "an example");
            driver.wait_for("next");
            look(driver, "an example's end");
            tour(driver, {"next", "skip"});
        }
        driver.wait_for("hint");
        tour(driver, {"hint", "return", "resume", "pass", "next"});
        finish_stop(driver, id);
        look(driver, "the stars");
        tour(driver, {"map"});
        for (int chapter = chapter_count; chapter > 6; --chapter) {
            driver.press(SDLK_PAGEUP);
        }
    }
    tour(driver, {"treasures", "return", "return", "settings", "avatar", "cancel", "return", "progress", "book",
                  "return", "collection"});
}

TEST_CASE("Every name and remark of the course fits, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages)), .name = std::get<Nickname>(Nickname::parse("Mei"))});
    const auto visit = [&](ScenePointer scene, const char* screen) {
        driver.context().stage().push(std::move(scene));
        look(driver, screen);
        driver.context().stage().pop_to_first();
    };
    driver.context().change_preferences([](Preferences& preferences) { preferences.journey.first_chapter = 1; });
    for (int chapter = 1; chapter <= chapter_count; ++chapter) {
        for (int number = 1; number <= stops_in_chapter; ++number) {
            INFO(chapter << '.' << number);
            visit(make_journey(driver.context()), "map");
            if (!driver.context().course().stop({chapter, number}).lesson.empty()) {
                visit(make_stop_lesson(driver.context(), {chapter, number}), "lesson");
            }
            driver.context().change_preferences([&](Preferences& preferences) {
                preferences.journey.award({chapter, number}, 3);
            });
        }
        look(driver, "title");
        visit(make_technique_lesson(driver.context(), all_techniques.at(chapter - 1), true), "technique");
        visit(make_stop_ending(driver.context(), {chapter, stops_in_chapter}, chapter % 4, {}), "ending");
        visit(make_progress(driver.context()), "gains");
    }
}

TEST_CASE("Every way fits every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages))});
    GameSetup setup = every_way_setup(Deck::Standard, 0);
    for (const HandValues& values : collectable_hands()) {
        if (Random random(0); distinct_solutions(values).size() == most_ways) {
            setup.deal = {puzzle_with(values, {}, random)}; // The last has the longest numbers.
        }
    }
    driver.context().stage().push(make_play(driver.context(), setup));
    await_cards(driver);
    look(driver, "no way yet");
    for (int twice = 0; twice < 2; ++twice) {
        type_answer(driver, right_answer(driver));
        look(driver, "a way");
        driver.wait(1);
    }
    tour(driver, {"hint", "pass", "new_cards", "return", "end"});
}
