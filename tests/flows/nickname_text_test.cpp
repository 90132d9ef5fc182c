#include "support/catch.hpp"
#include "support/duel_club.hpp"
#include "support/layout_audit.hpp"
#include "support/moves.hpp"

#include <sstream>

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

std::string sixteen(std::string_view character) {
    std::string name;
    for (std::size_t count = 0; count < Nickname::max_length; ++count) {
        name += character;
    }
    return name;
}

/// A flag, the longest emoji, the widest letter, both directions, a heap of accents, and a code point of no character.
std::vector<std::string> awkward_names() {
    return {"Li🇨🇳",        sixteen("👨‍👩‍👧‍👦"), sixteen("\uFDFD"),
            "שלום 7 محمد", "Z" + sixteen("\u0316\u0317\u0318"),  "a\uFFFFb"};
}

/// The screen shows how `name` begins. It may be cut short or lack glyphs, but must keep clear of everything else.
void check_shown(Driver& driver, const char* screen, std::string_view name) {
    driver.wait(2);
    INFO(screen << ":\n" << driver.screen_text());
    CHECK(driver.sees(name.substr(0, 3)));
    std::string collisions;
    std::istringstream faults(layout_faults(driver));
    for (std::string fault; std::getline(faults, fault);) {
        if (fault.find("does not fit") == std::string::npos && fault.find("lacks a glyph") == std::string::npos) {
            collisions += fault + '\n';
        }
    }
    CHECK_THAT(collisions, Catch::Matchers::Equals(""));
}

} // namespace

TEST_CASE("An awkward nickname is typed, played under, ranked, renamed and deleted") {
    const std::string name = GENERATE(from_range(awkward_names()));
    Driver driver;
    const auto visit = [&](const char* control) {
        driver.click(control);
        check_shown(driver, control, name);
    };
    driver.click("new_game");
    driver.type(name);
    driver.press(SDLK_RETURN);
    await_cards(driver);
    check_shown(driver, "play", name);
    solve_hand(driver);
    end_game(driver);
    check_shown(driver, "results", name);
    for (const char* control : {"hero_board", "view.1", "view.2"}) {
        visit(control);
    }

    driver.restart();
    visit("new_game");
    driver.click("return");
    visit("progress");
    driver.click("rename");
    driver.type("🇫🇷");
    visit("continue");
    driver.press(SDLK_ESCAPE);
    driver.press(SDLK_ESCAPE);
    visit("delete");
}

TEST_CASE("Awkward nicknames keep to their places on a full hero board") {
    Driver driver;
    const std::vector<std::string> names = awkward_names();
    const std::size_t winner = GENERATE(0, 3);
    for (std::size_t index = 0; index < names.size(); ++index) {
        record_game(driver, names[(winner + index) % names.size()], static_cast<int>(names.size() - index));
    }
    driver.click("hero_board");
    check_shown(driver, "hero board", names[winner]);
}

TEST_CASE("A network rival's awkward nickname is shown through a whole duel") {
    const std::string name = GENERATE(from_range(awkward_names()));
    Club club({}, "Mei", name);
    club.driver.click("host");
    club.wait(1);
    club.rival_joins();
    check_shown(club.driver, "countdown", name);
    club.wait(3.5);
    club.rival_plays(right_answer(club.rival_view()));
    club.wait(1);
    check_shown(club.driver, "the rival's hand", name);
    club.wait(3);
    club.rival_wins();
    club.wait(1);
    check_shown(club.driver, "results", name);
    club.driver.click("view.1");
    check_shown(club.driver, "ladder", name);
}
