#pragma once

#include "net/session.hpp"
#include "support/duel_answers.hpp"
#include "support/moves.hpp"
#include "support/paper_server.hpp"

namespace twentyfour::testing {

/// The game at its Duel menu, a server in memory that Host and Join reach, and a rival who has no screen.
struct Club {
    explicit Club(GameOptions options = {}, std::string_view player = "Mei", std::string rival_nickname = "小波")
        : rival_name(std::move(rival_nickname)), driver(named(std::move(options), player)) {
        driver.open_link = [this] { return std::make_unique<PaperLink>(server, unplugged); };
        open_duels();
    }

    static GameOptions named(GameOptions options, std::string_view player) {
        options.name = std::get<Nickname>(Nickname::parse(player));
        return options;
    }

    void open_duels() {
        driver.click("modes");
        driver.click("duel");
    }

    /// Time passes for all three.
    void wait(double seconds) {
        constexpr Time step{500};
        for (int half = 0; half < static_cast<int>(2 * seconds); ++half) {
            server.wait(step);
            if (rival) {
                rival->update(server.now);
            }
            driver.step(0.5);
        }
    }

    void rival_asks(const net::Session::Request& request) {
        rival.emplace(std::make_unique<PaperLink>(server, rival_unplugged), duel::Hello{.name = rival_name}, request,
                      server.now);
        wait(1);
    }

    /// The room whose code is on the screen.
    void rival_joins() { rival_asks(duel::JoinRoom{driver.control("code").description}); }
    void rival_plays(const duel::Move& move) { rival->play(duel::Who::You, move, server.now); }
    duel::View rival_view() const { return rival->view(server.now); }

    void rival_wins() {
        while (!rival_view().winner) {
            rival_plays(right_answer(rival_view()));
            wait(3.5);
        }
    }

    std::string rival_name;
    PaperServer server;
    bool unplugged = false;
    bool rival_unplugged = false;
    std::optional<net::Session> rival;
    Driver driver; ///< Last, because its links use the server.
};

} // namespace twentyfour::testing
