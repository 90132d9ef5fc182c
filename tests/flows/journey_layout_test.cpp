#include "flows/looking.hpp"
#include "scenes/scenes.hpp"
#include "solver/solver.hpp"
#include "support/moves.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

TEST_CASE("The Journey's screens fit every screen, in both languages") {
    Driver driver({.language = GENERATE(from_range(languages)),
                   .name = std::get<Nickname>(Nickname::parse(longest_nickname(0)))});
    look_through(driver, {"journey", "begin.5", "treasures"});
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
            look_through(driver, {"next", "skip"});
        }
        look(driver, "the opening");
        skip_to_cards(driver);
        look_through(driver, {"hint", "return", "resume", "pass", "next"});
        finish_stop(driver, id);
        look(driver, "the stars");
        look_through(driver, {"map"});
        for (int chapter = chapter_count; chapter > 6; --chapter) {
            driver.press(SDLK_PAGEUP);
        }
    }
    look_through(driver, {"treasures", "return", "return", "settings", "avatar", "cancel", "return", "progress", "book",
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
    look_through(driver, {"hint", "pass", "new_cards", "return", "end"});
}
