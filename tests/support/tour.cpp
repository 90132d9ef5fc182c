#include "support/tour.hpp"

#include "support/assets.hpp"

#include <typeinfo>

namespace twentyfour::testing {
namespace {

void clicks(Club& club, std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
        club.driver.click(control);
    }
}

void start(Club& club, std::initializer_list<const char*> controls = {"new_game"}) {
    clicks(club, controls);
    keep_name(club.driver);
    await_cards(club.driver);
}

void miss(Club& club) {
    start(club);
    type_answer(club.driver, wrong_answer(club.driver));
}

void finish_game(Club& club) {
    miss(club);
    end_game(club.driver);
}

void ask_solver(Club& club) {
    club.driver.click("solver");
    club.driver.type("1 3 5 7 11");
    club.driver.click("ask");
}

void begin_lesson(Club& club) {
    clicks(club, {"help", "lesson"});
    await_cards(club.driver);
}

void begin_stop(Club& club) {
    clicks(club, {"journey", "begin.1", "play", "skip"});
    club.driver.wait_for("hint");
    await_cards(club.driver);
}

void delete_player(Club& club) {
    record_game(club.driver, "Gus", 1);
    clicks(club, {"who"});
    club.driver.type("Gus");
    clicks(club, {"delete"});
    club.driver.type("Gus");
    clicks(club, {"confirm"});
    club.driver.wait(0.6);
}

void host(Club& club) {
    clicks(club, {"modes", "duel", "host"});
    club.wait(1);
}

void meet_rival(Club& club) {
    host(club);
    club.rival_joins();
    club.wait(3.5);
}

constexpr std::array stops{
    Stop{"title", [](Club&) {}},
    Stop{"settings", [](Club& club) { clicks(club, {"settings"}); }},
    Stop{"settings of the computer",
         [](Club& club) {
             clicks(club, {"settings", "section.1"});
         }},
    Stop{"avatars",
         [](Club& club) {
             clicks(club, {"settings", "avatar"});
         }},
    Stop{"changing player", [](Club& club) { clicks(club, {"who"}); }},
    Stop{"help", [](Club& club) { clicks(club, {"help"}); }},
    Stop{"lesson", begin_lesson},
    Stop{"farewell",
         [](Club& club) {
             begin_lesson(club);
             for (const char* answer : {"(5+3-2)*4=", "a-sd+f*s", "?"}) {
                 club.driver.type(answer);
                 club.driver.wait(2);
             }
         }},
    Stop{"a technique's example",
         [](Club& club) {
             clicks(club, {"help", "topic.3", "technique.0"});
         }},
    Stop{"where to begin", [](Club& club) { clicks(club, {"journey"}); }},
    Stop{"map",
         [](Club& club) {
             clicks(club, {"journey", "begin.3"});
         }},
    Stop{"treasures",
         [](Club& club) {
             clicks(club, {"journey", "begin.1", "treasures"});
         }},
    Stop{"an example, finished",
         [](Club& club) {
             clicks(club, {"journey", "begin.1", "play"});
             club.driver.wait_for("next");
         }},
    Stop{"a stop", begin_stop},
    Stop{"a stop, paused",
         [](Club& club) {
             begin_stop(club);
             clicks(club, {"return"});
         }},
    Stop{"a stop's ending",
         [](Club& club) {
             begin_stop(club);
             finish_stop(club.driver, {1, 1});
         }},
    Stop{"a friendly duel",
         [](Club& club) {
             clicks(club, {"journey", "begin.1", "stop.8"});
             club.driver.wait_for("hint");
             club.driver.wait(2);
         }},
    Stop{"every way",
         [](Club& club) {
             start(club, {"modes", "every_way"});
             type_answer(club.driver, right_answer(club.driver));
         }},
    Stop{"mistake book",
         [](Club& club) {
             finish_game(club);
             clicks(club, {"return", "progress", "book"});
         }},
    Stop{"collection",
         [](Club& club) {
             clicks(club, {"progress", "collection"});
         }},
    Stop{"modes", [](Club& club) { clicks(club, {"modes"}); }},
    Stop{"practice choice",
         [](Club& club) {
             clicks(club, {"modes", "practice"});
         }},
    Stop{"free play",
         [](Club& club) {
             clicks(club, {"modes", "free"});
         }},
    Stop{"own rules",
         [](Club& club) {
             clicks(club, {"modes", "free", "own_rules"});
         }},
    Stop{"making ten",
         [](Club& club) {
             start(club, {"modes", "free", "make_ten", "start"});
         }},
    Stop{"name entry", [](Club& club) { clicks(club, {"new_game"}); }},
    Stop{"classic", [](Club& club) { start(club); }},
    Stop{"sprint, merging",
         [](Club& club) {
             start(club, {"modes", "sprint"});
             clicks(club, {"style", "card.0", "plus"});
         }},
    Stop{"a card on another",
         [](Club& club) {
             start(club);
             club.driver.drag("card.0", club.driver.control("card.2").bounds.center(), false);
         }},
    Stop{"a card into the formula",
         [](Club& club) {
             start(club);
             club.driver.drag("card.1", club.driver.control("formula").bounds.center(), false);
         }},
    Stop{"hint",
         [](Club& club) {
             start(club);
             clicks(club, {"hint"});
         }},
    Stop{"pass",
         [](Club& club) {
             start(club);
             clicks(club, {"pass"});
         }},
    Stop{"claim",
         [](Club& club) {
             start(club);
             club.driver.type("1?");
         }},
    Stop{"pause",
         [](Club& club) {
             start(club);
             clicks(club, {"return"});
         }},
    Stop{"miss", miss},
    Stop{"show me",
         [](Club& club) {
             start(club);
             clicks(club, {"pass", "new_cards", "show_me"});
             club.driver.wait(2);
         }},
    Stop{"results", finish_game},
    Stop{"hero board after a game",
         [](Club& club) {
             finish_game(club);
             clicks(club, {"hero_board"});
         }},
    Stop{"history",
         [](Club& club) {
             clicks(club, {"hero_board", "view.2"});
         }},
    Stop{"past game",
         [](Club& club) {
             clicks(club, {"hero_board", "view.2", "game.0"});
         }},
    Stop{"solver, with digits",
         [](Club& club) {
             clicks(club, {"solver", "rank.3", "rank.8", "target"});
         }},
    Stop{"solver, answered", ask_solver},
    Stop{"solutions",
         [](Club& club) {
             ask_solver(club);
             clicks(club, {"solutions"});
         }},
    Stop{"progress", [](Club& club) { clicks(club, {"progress"}); }},
    Stop{"rename",
         [](Club& club) {
             clicks(club, {"progress", "rename"});
             club.driver.type("Zed");
         }},
    Stop{"rename, confirming",
         [](Club& club) {
             clicks(club, {"progress", "rename"});
             club.driver.type("Yan");
             clicks(club, {"continue"});
         }},
    Stop{"delete",
         [](Club& club) {
             clicks(club, {"progress", "delete"});
         }},
    Stop{"deleted", delete_player},
    Stop{"deleted players",
         [](Club& club) {
             delete_player(club);
             clicks(club, {"done", "deleted"});
         }},
    Stop{"duels",
         [](Club& club) {
             clicks(club, {"modes", "duel"});
         }},
    Stop{"opponents",
         [](Club& club) {
             clicks(club, {"modes", "duel", "computer"});
         }},
    Stop{"one screen",
         [](Club& club) {
             clicks(club, {"modes", "duel", "one_screen"});
         }},
    Stop{"buzzers",
         [](Club& club) {
             clicks(club, {"modes", "duel", "one_screen", "start"});
             club.driver.wait_for("buzz.left");
         }},
    Stop{"join",
         [](Club& club) {
             clicks(club, {"modes", "duel", "join"});
         }},
    Stop{"waiting room", host},
    Stop{"host's warning",
         [](Club& club) {
             host(club);
             club.others_duel();
             clicks(club, {"return"});
         }},
    Stop{"duel", meet_rival},
    Stop{"leaving a duel",
         [](Club& club) {
             meet_rival(club);
             clicks(club, {"return"});
         }},
    Stop{"duel results",
         [](Club& club) {
             meet_rival(club);
             club.rival_wins();
         }},
    Stop{"trouble",
         [](Club& club) {
             host(club);
             club.server.lobby->close();
             club.wait(1);
         }},
};

} // namespace

std::span<const Stop> tour() {
    return stops;
}

void go_to(Club& club, const Stop& stop) {
    Driver& driver = club.driver;
    if (driver.has_stopped() || driver.context().is_player_given() || !driver.page().is_wide()) {
        driver.restart();
    }
    driver.context().stage().pop_to_first();
    driver.context().change_settings([&](Settings& settings) {
        settings = {.language = "en", .effects_volume = 0, .music_volume = 0, .full_screen = !driver.is_windowed()};
    });
    driver.context().change_preferences([](Preferences& preferences) { preferences = {}; });
    driver.step();
    club.rival.reset();
    club.others.clear();
    club.server.restart();
    const HistoryFilter anonymous{.player = Nickname()};
    if (driver.ask(&Store::history, anonymous, 0, 1).total == 0) {
        record_game(driver, "", 2);
    }
    driver.wait(1);
    stop.reach(club);
    driver.wait(0.6);
}

void SceneLog::note(Driver& driver) {
    const engine::Scene& scene = driver.context().stage().scene();
    type_names_.insert(typeid(scene).name());
}

std::set<std::string> SceneLog::missed() const {
    constexpr std::string_view mark = " final : public engine::Scene";
    std::set<std::string> names;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_folder() / "game/scenes")) {
        const std::string source = file.is_regular_file() ? read_file(file) : "";
        for (auto end = source.find(mark); end != std::string::npos; end = source.find(mark, end + 1)) {
            const std::size_t start = source.rfind(' ', end - 1) + 1;
            names.insert(source.substr(start, end - start));
        }
    }
    if (names.empty()) {
        throw std::runtime_error("No scenes were found in the source");
    }
    // A mangled name holds each identifier after its length.
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::any_of(type_names_, [&](const std::string& type) {
            return type.find(std::to_string(name.size()) + name) != std::string::npos;
        });
    });
    return names;
}

} // namespace twentyfour::testing
