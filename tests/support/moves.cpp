#include "support/moves.hpp"

#include "play/game.hpp"
#include "solver/solver.hpp"
#include "table/formula_strip.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <numeric>

namespace twentyfour::testing {

void await_cards(Driver& driver) {
    driver.wait(0.8);
}

void start_classic(Driver& driver, std::string_view nickname) {
    driver.press(SDLK_RETURN);
    if (driver.has("nickname")) {
        driver.type(nickname);
        driver.press(SDLK_RETURN);
    }
    await_cards(driver);
}

void keep_name(Driver& driver) {
    driver.step();
    if (driver.has("nickname")) {
        driver.click("start");
    }
}

std::string right_answer(const Driver& driver, const Goal& goal) {
    const std::optional<Expression> solution = first_solution(driver.cards(), goal);
    return solution ? to_text(*solution) : "?";
}

std::string wrong_answer(const Driver& driver) {
    const std::vector<int> cards = driver.cards();
    const bool sum_is_24 = std::reduce(cards.begin(), cards.end()) == standard_target;
    return fmt::format("{}{}{}", cards[0], sum_is_24 ? '-' : '+', fmt::join(cards.begin() + 1, cards.end(), "+"));
}

void click_answer(Driver& driver, std::string_view answer) {
    if (answer == "?") {
        driver.click("no_solution");
        return;
    }
    const std::map<char, std::string_view> tiles{{'+', "plus"},   {'-', "minus"}, {'*', "times"},
                                                 {'/', "divide"}, {'(', "open"},  {')', "close"}};
    std::vector<int> unused = driver.cards();
    while (!answer.empty()) {
        std::size_t length = 1;
        if (tiles.contains(answer.front())) {
            driver.click(tiles.at(answer.front()));
        } else {
            const auto card = std::ranges::find(unused, std::stoi(std::string(answer), &length));
            driver.click(fmt::format("card.{}", card - unused.begin()));
            *card = 0;
        }
        answer.remove_prefix(length);
    }
    driver.click("equals");
}

void type_answer(Driver& driver, std::string_view answer) {
    driver.type(answer);
    if (answer != "?") {
        driver.press(SDLK_RETURN);
    }
    driver.step();
}

void solve_hand(Driver& driver, const Goal& goal) {
    type_answer(driver, right_answer(driver, goal));
    driver.wait(1.1);
    await_cards(driver);
}

void pass_hand(Driver& driver) {
    driver.press(SDLK_p);
    driver.press(SDLK_n);
    driver.wait(1.6);
    driver.press(SDLK_RETURN);
    await_cards(driver);
}

void end_game(Driver& driver) {
    driver.press(SDLK_ESCAPE);
    driver.press(SDLK_e);
    driver.wait(1);
}

int target_on_show(const Driver& driver) {
    const std::string text = driver.screen_text();
    for (const std::string_view word : {"\nGoal\n", "\n目标\n"}) {
        if (const std::size_t place = text.find(word); place != std::string::npos) {
            return std::stoi(text.substr(place + word.size()));
        }
    }
    throw std::runtime_error("No goal on this screen:\n" + text);
}

void tap_answer(Driver& driver, const Expression& way) {
    if (driver.has("equals")) {
        click_answer(driver, to_text(way));
        return;
    }
    for (const Pointed& move : pointed_steps(way, driver.cards())) {
        driver.click(fmt::format("card.{}", move.left.back()));
        driver.click(operator_icon(move.step.op));
        driver.click(fmt::format("card.{}", move.right.back()));
    }
}

void skip_to_cards(Driver& driver) {
    for (const char* way_on : {"skip", "start"}) {
        if (driver.has(way_on)) {
            driver.click(way_on);
        }
    }
    driver.wait_for("hint");
    driver.wait(2.6);
}

void solve_in_stop(Driver& driver, StopId stop) {
    Goal goal = driver.context().course().stop(stop).variant.goal;
    goal.target = target_on_show(driver);
    if (const std::optional<Expression> way = first_solution(driver.cards(), goal)) {
        tap_answer(driver, *way);
    } else {
        driver.click("no_solution");
    }
    driver.wait(1.2);
    await_cards(driver);
}

void finish_stop(Driver& driver, StopId stop) {
    while (!driver.has("map")) {
        solve_in_stop(driver, stop);
    }
}

void record_game(Driver& driver, std::string_view nickname, int right_hands, const GameSetup& setup) {
    const GameHeader header = new_game(std::get<Nickname>(Nickname::parse(nickname)), setup, driver.wall_clock);
    Game game(setup);
    Time now{};
    for (int hand = 1; hand <= right_hands; ++hand) {
        game.apply(command::ShowCards{}, now);
        now += std::chrono::seconds(7 + hand);
        game.apply(command::Submit{game.appraisal() ? to_text(game.appraisal()->easiest) : "?"}, now);
        driver.context().records().save_hand({header, hand, game.history().back(), driver.wall_clock});
        game.apply(command::Next{}, now);
    }
    driver.context().records().reload_roster();
    driver.step();
    driver.step();
}

} // namespace twentyfour::testing
