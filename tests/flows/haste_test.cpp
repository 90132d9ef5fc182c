// Input meant for one screen must not act on the next, and quick input that is meant must not be lost.

#include "support/catch.hpp"
#include "support/tour.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

/// All that a player could notice.
std::string appearance(Driver& driver) {
    driver.step(0);
    driver.step(0);
    std::string text = driver.has_stopped() ? "stopped\n" : driver.screen_text();
    for (const engine::Control& control : driver.page().controls()) {
        text += control.id + " " + control.description + (control.enabled ? "\n" : " disabled\n");
    }
    return text;
}

bool is_made_for_repeating(const Driver& driver, const engine::Control& control) {
    return control.repeats != engine::Repeats::No && driver.has(control.id);
}

/// Calls `use` with each wanted control that is enabled at each stop, having gone there afresh.
void for_every_control(const std::function<bool(const engine::Control&)>& is_wanted,
                       const std::function<void(Driver&, const engine::Control&)>& use) {
    Club club;
    club.driver.draws = false;
    SceneLog scenes;
    for (const Sight& stop : tour()) {
        go_to(club, stop);
        scenes.note(club.driver);
        for (const engine::Control& listed : std::vector(club.driver.page().controls())) {
            if (!listed.enabled || !is_wanted(listed)) {
                continue;
            }
            INFO(stop.name << ": " << listed.id);
            go_to(club, stop);
            if (club.driver.has(listed.id)) { // Lists grow and shrink as their controls are tried.
                use(club.driver, engine::Control(club.driver.control(listed.id)));
            }
        }
    }
    CHECK(scenes.missed() == std::set<std::string>{"Waiting"}); // It has no controls.
}

struct HastyTable : Driver {
    HastyTable() : Driver({.deal = "1 1 1 1, 3 3 8 8, 1 2 3 4"}) { start_classic(*this); }
};

} // namespace

TEST_CASE("A double click on any control of any scene does what one click does") {
    // Wide controls lie over several others, so the left, the middle and the right take turns.
    const float across = GENERATE(0.08F, 0.5F, 0.92F);
    const auto is_wanted = [=](const engine::Control& control) {
        return !control.bounds.empty() &&
               (across == 0.5F || (control.bounds.width > 120 && !control.shortcuts.empty()));
    };
    for_every_control(is_wanted, [&](Driver& driver, const engine::Control& control) {
        driver.scroll_to(control.id);
        const engine::Rect bounds = driver.control(control.id).bounds;
        const engine::Point place{bounds.x + across * bounds.width, bounds.center().y};
        driver.click_at(place);
        driver.wait(0.3);
        const std::string once = appearance(driver);
        if (!driver.has_stopped() && !is_made_for_repeating(driver, control)) {
            driver.click_at(place + engine::Point{1, 1});
            CHECK(appearance(driver) == once);
        }
    });
}

TEST_CASE("A shortcut that is held, or pressed twice, never reaches what it has brought up") {
    const bool is_held = GENERATE(true, false);
    const auto has_shortcut = [](const engine::Control& control) { return !control.shortcuts.empty(); };
    for_every_control(has_shortcut, [&](Driver& driver, const engine::Control& control) {
        const SDL_Keycode key = control.shortcuts.front();
        const std::string letter = key > SDLK_SPACE && key < SDLK_DELETE ? std::string(1, static_cast<char>(key)) : "";
        const auto send = [&](bool is_repeat) {
            SDL_Event event{.type = SDL_KEYDOWN};
            event.key.keysym = {SDL_GetScancodeFromKey(key), key};
            event.key.repeat = is_repeat ? 1 : 0;
            Driver::push(event);
            if (!letter.empty()) {
                event = {.type = SDL_TEXTINPUT};
                event.text.text[0] = letter.front();
                Driver::push(event);
            }
        };
        const engine::Scene* scene = &driver.context().stage().scene();
        send(false);
        driver.step(0);
        driver.wait(is_held ? 0.6 : 0.15);
        const std::string once = appearance(driver);
        // A second press of a control that is still there is meant. So is Enter, Enter for a game.
        const bool is_meant = (driver.has(control.id) && scene == &driver.context().stage().scene()) ||
                              (key == SDLK_RETURN && driver.has("nickname") && driver.has("start"));
        if (!driver.has_stopped() && !is_made_for_repeating(driver, control) && (is_held || !is_meant)) {
            send(is_held);
            CHECK(appearance(driver) == once);
        }
    });
}

TEST_CASE_METHOD(HastyTable, "A held key does its job once, unless that is editing or turning pages") {
    SECTION("? claims one hand, not the next") {
        hold(SDLK_SLASH, 3, "?");
        CHECK(cards() == std::vector{3, 3, 8, 8});
        CHECK(has("pass"));
    }
    SECTION("H takes one hint") {
        pass_hand(*this);
        hold(SDLK_h, 2, "h");
        CHECK(sees("Aim for"));
        CHECK_FALSE(sees("Start with"));
        CHECK(control("formula").description.empty());
    }
    SECTION("Backspace goes on taking back") {
        type("1+1+1+1");
        hold(SDLK_BACKSPACE, 1);
        CHECK(control("formula").description.empty());
    }
    SECTION("Page Down goes on to the last page, and stays there") {
        for (int game = 0; game < 30; ++game) {
            record_game(*this, "", 1);
        }
        end_game(*this);
        click("hero_board");
        click("view.2");
        hold(SDLK_PAGEDOWN, 2);
        CHECK(control("game.29").visible_bounds() == control("game.29").bounds);
    }
}

TEST_CASE_METHOD(HastyTable, "What was aimed at a hand as its time ran out does not dismiss the solution") {
    const engine::Point pass = control("pass").bounds.center();
    wait(59);
    for (int frames = 0; !has("next"); ++frames) {
        REQUIRE(frames < 200);
        step();
    }
    GENERATE(true, false) ? click_at(pass) : tap(SDLK_RETURN);
    CHECK(sees("Time is up."));
}

TEST_CASE_METHOD(Club, "Typing that the end of a duel interrupts does not dismiss the explanation") {
    driver.click("host");
    wait(1);
    rival_joins();
    wait(3.5);
    driver.type("1+");
    server.lobby->close();
    for (const char* key : {"2", "+", "3"}) {
        wait(1);
        driver.type(key);
    }
    driver.press(SDLK_RETURN);
    REQUIRE(driver.sees("The host has closed the server."));
    driver.tap(SDLK_RETURN);
    CHECK(driver.has("host"));
}

TEST_CASE("Quick input that is meant is never lost") {
    Driver driver;
    SECTION("Enter, Enter from the title to the cards") {
        driver.tap(SDLK_RETURN);
        driver.tap(SDLK_RETURN);
        driver.step();
        CHECK(driver.has("card.0"));
    }
    SECTION("Pass, new cards and on, in a Sprint") {
        for (const SDL_Keycode key : std::initializer_list<SDL_Keycode>{SDLK_m, SDLK_s, SDLK_RETURN}) {
            driver.tap(key);
        }
        for (int hand = 2; hand <= 4; ++hand) {
            await_cards(driver);
            driver.type("1+pn");
            driver.step();
            driver.tap(SDLK_RETURN);
            CHECK(driver.sees_exactly("Hand " + std::to_string(hand)));
        }
    }
    SECTION("Clicks on different controls, and on a tile that is wanted twice") {
        for (const char* control : {"new_game", "start", "open", "open", "card.0", "pass", "cancel"}) {
            driver.click_at(driver.control(control).bounds.center());
            driver.step(0);
        }
        CHECK_THAT(driver.control("formula").description, Catch::Matchers::Matches(R"(\(\(\w+)"));
    }
}
