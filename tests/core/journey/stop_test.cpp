#include "core/journey/shipped_course.hpp"
#include "journey/journey_progress.hpp"
#include "journey/stop_dealer.hpp"
#include "play/guide.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

#include <set>

using namespace twentyfour;
using namespace twentyfour::testing;
using namespace std::chrono_literals;

namespace {

Game game_at(StopId id, std::uint64_t seed = 1) {
    return Game(stop_setup(shipped_course().stop(id), id, seed));
}

void solve(Game& game) {
    play_hand(game, command::Submit{right_answer(game)});
}

/// For a stop whose hands all need a minus.
void add_up(Game& game) {
    const HandValues values = game.puzzle().values();
    game.apply(command::ShowCards{}, {});
    game.apply(command::Submit{std::to_string(values[0]) + '+' + std::to_string(values[1])}, {});
}

void make(MergeBoard& board, const Tap& tap) {
    if (tap.kind == Tap::Kind::Card) {
        board.pick_card(tap.card);
    } else if (tap.kind == Tap::Kind::Sign) {
        board.pick_operator(tap.op);
    } else {
        board.undo();
    }
}

} // namespace

TEST_CASE("A stop gives one star for finishing, two with no help, and three at the first try") {
    Game game = game_at({1, 2});
    int expected = 3;
    SECTION("no slip") {}
    SECTION("a miss that is tried again") {
        add_up(game);
        expected = 2;
    }
    SECTION("a hint") {
        play_hand(game, command::AskHint{});
        expected = 1;
    }
    SECTION("a hand given up") {
        play_hand(game, command::Pass{});
        expected = 1;
    }
    while (game.phase() != Phase::Over) {
        solve(game);
    }
    CHECK(count_right(game.history()) == 5);
    CHECK(stars_for(game.history()) == expected);
    CHECK(std::ranges::none_of(game.history(), [](const HandRecord& hand) { return hand.rating.has_value(); }));
}

TEST_CASE("Whoever is stuck gets an easier hand, and then a guided one") {
    Game game = game_at({1, 2}, GENERATE(range(0, 20)));
    const auto size_of = [](const Game& dealt) {
        return dealt.puzzle().values()[0] + dealt.puzzle().values()[1] + dealt.puzzle().goal().target;
    };
    const int first = size_of(game);
    for (int tries = 0; tries < 3; ++tries) {
        REQUIRE(game.history().empty());
        add_up(game);
    }
    game.apply(command::Next{}, {});
    CHECK(size_of(game) <= first);
    CHECK_FALSE(game.is_guided());
    play_hand(game, command::Pass{});
    CHECK(game.is_guided());
    solve(game);
    CHECK_FALSE(game.is_guided());
    CHECK(game.history().back().hints == 1);
}

TEST_CASE("A rival shows no clock, takes a hand in the end, and slows down after each that they win") {
    Game game = game_at({1, 8});
    std::vector<Time> times;
    for (Time now{}; game.phase() != Phase::Over; game.apply(command::Next{}, now)) {
        game.apply(command::ShowCards{}, now);
        CHECK_FALSE(game.time_left());
        game.apply(command::Tick{}, now += 10min);
        times.push_back(game.history().back().time);
    }
    CHECK(times.size() == Rival::points_to_win);
    CHECK(times.front() > 40s);
    CHECK(std::ranges::is_sorted(times));
}

TEST_CASE("A duel can go to its last hand") {
    Game game = game_at({2, 8});
    for (int hand = 0; hand < 3; ++hand) {
        solve(game);
        play_hand(game, command::Pass{});
    }
    solve(game);
    CHECK(game.phase() == Phase::Over);
}

TEST_CASE("Stops open one by one, a duel at once, and winning it opens the next chapter") {
    JourneyProgress progress{.first_chapter = 3};
    CHECK(progress.next_stop() == StopId{3, 1});
    CHECK((progress.is_open({2, 5}) && progress.is_open({3, 8})));
    CHECK_FALSE((progress.is_open({3, 2}) || progress.is_open({4, 1}) || progress.is_open({4, 8})));
    progress.award({3, 1}, 3);
    progress.award({3, 1}, 1);
    progress.award({1, 8}, 1);
    CHECK(progress.next_stop() == StopId{3, 2});
    CHECK(progress.total_stars() == 4);
    progress.award({3, 8}, 1);
    CHECK(progress.next_stop() == StopId{4, 1});
    CHECK(progress.is_open({3, 6}));
    for (const StopId id : all_stops()) {
        progress.award(id, id == StopId{2, 6} || id == StopId{7, 1} ? 2 : 3);
    }
    CHECK(progress.next_stop() == StopId{7, 1});
    progress.award({7, 1}, 3);
    CHECK(progress.next_stop() == StopId{2, 6});
}

TEST_CASE("The next stop is always open, whatever has been played") {
    Random random(1);
    for (int player = 0; player < 30; ++player) {
        JourneyProgress progress{.first_chapter = JourneyProgress::beginnings.at(player % 3)};
        for (int turn = 0; turn < 150; ++turn) {
            REQUIRE(progress.is_open(progress.next_stop()));
            const StopId any = all_stops().at(random.below(64));
            progress.award(progress.is_open(any) ? any : progress.next_stop(), 1 + static_cast<int>(random.below(3)));
        }
    }
}

TEST_CASE("Following the finger solves any hand, from wherever stray taps have led") {
    Random random(7);
    for (const StopId id : {StopId{1, 3}, {2, 7}, {4, 7}, {6, 5}, {7, 7}, {8, 3}}) {
        Game game = game_at(id);
        for (; game.phase() != Phase::Over; solve(game)) {
            for (int strays = 0; strays < 14; ++strays) {
                MergeBoard board(game.puzzle());
                for (int tap = 0; tap < strays; ++tap) {
                    make(board, {tap % 2 == 0 ? Tap::Kind::Card : Tap::Kind::Sign, random.below(game.cards().size()),
                                 all_operators.at(random.below(4))});
                }
                for (int taps = 0; !board.answer(); ++taps) {
                    REQUIRE(taps < 30);
                    make(board, next_tap(board, game.puzzle(), game.appraisal()->easiest));
                }
            }
        }
    }
}

TEST_CASE("A stop that mixes signs deals more than one") {
    for (const StopId id : {StopId{1, 3}, {3, 2}}) {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            std::set<std::string> kinds;
            for (Game game = game_at(id, seed); game.phase() != Phase::Over; solve(game)) {
                std::string signs = right_answer(game);
                std::erase_if(signs, [](char byte) { return byte >= '0' && byte <= '9'; });
                kinds.insert(signs);
            }
            INFO(id.chapter << '.' << id.number << ", seed " << seed);
            CHECK(kinds.size() > 1);
        }
    }
}
