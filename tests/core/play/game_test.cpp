#include "play/game.hpp"

#include "support/catch.hpp"
#include "support/hands.hpp"

#include <set>

using namespace twentyfour;
using namespace twentyfour::testing;
using namespace twentyfour::command;
using namespace std::chrono_literals;

namespace {

constexpr auto solvable = "3 3 8 8";
constexpr auto solution = "8/(3-8/3)";
constexpr auto unsolvable = "A A A A";

/// A game with `cards` face up at time 0, and another hand to come.
Game game_with(std::string_view cards, GameSetup setup = {}) {
    setup.deal = {puzzle_of(cards), puzzle_of("1 2 3 4")};
    Game game(setup);
    game.apply(ShowCards{}, 0s);
    return game;
}

template <typename Wanted>
Wanted only(const std::vector<Event>& events) {
    REQUIRE(events.size() == 1);
    REQUIRE(std::holds_alternative<Wanted>(events.front()));
    return std::get<Wanted>(events.front());
}

Hint hint_from(Game& game, std::vector<Rational> position = {}) {
    return only<event::HintGiven>(game.apply(AskHint{std::move(position)}, 0s)).hint;
}

} // namespace

TEST_CASE("Classic scores each way a hand can end") {
    struct Row {
        const char* cards;
        Command command;
        Time at;
        Outcome outcome;
        int points;
    };
    const auto row = GENERATE(
        Row{solvable, Submit{solution}, 59'999ms, Outcome::Right, 4},
        Row{solvable, Submit{"3+3+8+8"}, 5s, Outcome::WrongValue, -1},
        Row{solvable, Tick{}, 60s, Outcome::TimedOut, -1}, Row{solvable, Submit{solution}, 60s, Outcome::TimedOut, -1},
        Row{solvable, Next{}, 60s, Outcome::TimedOut, -1},
        Row{unsolvable, ClaimNoSolution{}, 5s, Outcome::RightClaim, 4},
        Row{unsolvable, Submit{" ？"}, 5s, Outcome::RightClaim, 4},
        Row{solvable, ClaimNoSolution{}, 5s, Outcome::WrongClaim, -1}, Row{solvable, Pass{}, 5s, Outcome::Passed, 0});
    Game game = game_with(row.cards);
    const HandRecord record = only<event::HandFinished>(game.apply(row.command, row.at)).record;
    CHECK(record.outcome == row.outcome);
    CHECK(record.points == row.points);
    CHECK(record.time == row.at);
    CHECK(game.history() == std::vector{record});
    CHECK(game.score() == row.points);

    CHECK(game.apply(Submit{solution}, 500s).empty());
    CHECK(game.phase() == Phase::Outcome);
    only<event::HandDealt>(game.apply(Next{}, 500s));
    CHECK(game.hand_number() == 2);
    CHECK(game.time_left() == 60s);
}

TEST_CASE("A slip costs nothing, and the clock runs on") {
    Game game = game_with(solvable);
    CHECK(only<event::AnswerRefused>(game.apply(Submit{GENERATE("8/(3-", "3*8", "8*8/(3-3)")}, 10s)).verdict.is_slip());
    CHECK(game.time_left() == 50s);
    game.apply(Submit{solution}, 20s);
    CHECK(game.score() == 4);
    CHECK(is_unaided_success(game.history().at(0)));
}

TEST_CASE("The clock starts when the cards are face up") {
    Game game({.seconds = 20});
    game.apply(Tick{}, 100s);
    CHECK(game.apply(Pass{}, 200s).empty());
    only<event::CardsShown>(game.apply(ShowCards{}, 200s));
    game.apply(Tick{}, 205s);
    CHECK(game.time_left() == 15s);
    game.apply(Tick{}, 150s);
    CHECK(game.time_left() == 15s);
    CHECK(only<event::HandFinished>(game.apply(Tick{}, 999s)).record.time == 20s);
}

TEST_CASE("A pause stops the clock, and its time is kept apart") {
    Game game = game_with(solvable);
    only<event::Paused>(game.apply(Pause{}, 10s));
    CHECK(game.apply(Submit{solution}, 200s).empty());
    only<event::Resumed>(game.apply(Resume{}, 310s));
    CHECK(game.time_left() == 50s);
    const HandRecord record = only<event::HandFinished>(game.apply(Submit{solution}, 315s)).record;
    CHECK(record.time == 15s);
    CHECK(record.paused == 300s);

    game.apply(Pause{}, 316s);
    CHECK(game.apply(Next{}, 317s).empty());
    game.apply(Resume{}, 318s);
    CHECK(game.phase() == Phase::Outcome);
}

TEST_CASE("In Sprint a pause takes the cards, and each after the first costs what a pass does") {
    Game game(sprint_setup(Deck::Standard, 1));
    const bool are_face_up = GENERATE(true, false); // They turn over one by one, so even a deal can be read.
    const auto pause = [&] {
        if (are_face_up) {
            game.apply(ShowCards{}, 0s);
        }
        const Hand cards = game.cards();
        game.apply(Pause{}, 0s);
        game.apply(Resume{}, 0s);
        CHECK((game.phase() == Phase::Over || game.cards() != cards));
    };
    play_hand(game, Submit{right_answer(game)});
    pause();
    CHECK(std::tuple(game.time_left(), game.streak(), game.hand_number()) == std::tuple(180s, 1, 2));
    pause();
    CHECK(std::tuple(game.time_left(), game.streak(), game.hand_number()) == std::tuple(170s, 0, 2));

    game.apply(ShowCards{}, 0s);
    game.apply(Submit{right_answer(game)}, 0s);
    game.apply(Pause{}, 0s);
    CHECK(only<event::Resumed>(game.apply(Resume{}, 0s)).clock_change == 0s); // There were no cards to think about.
    game.apply(Next{}, 0s);

    for (int count = 0; count < 17; ++count) {
        pause();
    }
    CHECK(game.phase() == Phase::Over);
    CHECK(game.score() == 2);
}

TEST_CASE("A Daily that is left anywhere goes on with the hands that it would have dealt") {
    const GameSetup setup = daily_setup(std::chrono::December / 25 / 2026);
    Game whole(setup);
    for (int hand = 1; hand < daily_hands; ++hand) {
        Game left = whole;
        left.apply(End{}, 0s);
        CHECK(left.history().back() == whole.seen_hand());
        play_hand(whole, Submit{right_answer(whole)});

        const Game resumed(setup, {}, left.history());
        CHECK(resumed.cards() == whole.cards());
        CHECK(resumed.hand_number() == hand + 1);
        CHECK(resumed.score() == 4 * (hand - 1));
    }
    whole.apply(End{}, 0s);
    CHECK_THROWS_AS(Game(setup, {}, whole.history()), std::invalid_argument);
}

TEST_CASE("Ending a game keeps the finished hands only") {
    Game game = game_with(solvable);
    play_hand(game, Submit{solution});
    game.apply(ShowCards{}, 0s);
    game.apply(Pause{}, 1s);
    only<event::GameOver>(game.apply(End{}, 2s));
    CHECK(game.phase() == Phase::Over);
    CHECK(game.score() == 4);
    CHECK(game.history().size() == 1);
    CHECK(game.apply(End{}, 3s).empty());
}

TEST_CASE("A game ends after its hands, unless it is endless") {
    const auto hands = GENERATE(std::optional(10), std::optional<int>());
    Game game({.hands = hands});
    for (int turn = 0; turn < 25; ++turn) {
        play_hand(game, Submit{right_answer(game)});
    }
    CHECK(game.score() == 4 * hands.value_or(25));
    CHECK((game.phase() == Phase::Over) == hands.has_value());
}

TEST_CASE("A game that cannot be played is refused") {
    CHECK_THROWS_AS(Game({.hands = 0}), std::invalid_argument);
    CHECK_THROWS_AS(Game({.seconds = -1}), std::invalid_argument);
}

TEST_CASE("Two hints take a point each") {
    Game game = game_with(solvable);
    CHECK(hint_from(game).pointed.step == Step{8, Operator::Divide, {1, 3}, 24});
    CHECK(game.points_on_offer() == 3);
    CHECK(hint_from(game).pointed.step == Step{8, Operator::Divide, 3, {8, 3}});
    CHECK(game.apply(AskHint{}, 0s).empty());

    Game missed = game;
    missed.apply(Submit{"3+3+8+8"}, 0s);
    CHECK(missed.score() == -1);
    game.apply(Submit{solution}, 0s);
    CHECK(game.score() == 2);
    CHECK(game.history().at(0).hints == 2);
}

TEST_CASE("The hint on a hand with no solution says so and takes two points") {
    Game game = game_with(unsolvable);
    CHECK(hint_from(game, {2, 1, 1}).kind == Hint::Kind::NoSolution);
    CHECK_FALSE(game.can_hint());
    game.apply(ClaimNoSolution{}, 0s);
    CHECK(game.score() == 2);
}

TEST_CASE("Hints start from the merges made") {
    Game game = game_with(solvable);
    CHECK(hint_from(game, GENERATE(std::vector<Rational>{6, 8, 8}, std::vector<Rational>{22})).kind ==
          Hint::Kind::DeadEnd);
    CHECK(hint_from(game, {{8, 3}, 3, 8}).kind == Hint::Kind::LastStep);
    CHECK(game.points_on_offer() == 2);
}

TEST_CASE("Where every hand has a solution, a claim is not taken") {
    Game game({.solvable_only = true});
    game.apply(ShowCards{}, 0s);
    only<event::ClaimRefused>(game.apply(ClaimNoSolution{}, 1s));
    CHECK(game.phase() == Phase::Answering);
}

TEST_CASE("Practice has no clock and no penalty, and allows another try") {
    Game game = game_with(solvable, practice_setup(Deck::Standard, {}, 1));
    CHECK_FALSE(game.time_left());
    for (int asked = 0; asked < 3; ++asked) {
        CHECK(hint_from(game).cost == 0);
    }
    CHECK(only<event::AnswerRefused>(game.apply(Submit{"3+3+8+8"}, 1h)).verdict.value == Rational(22));
    const HandRecord record = only<event::HandFinished>(game.apply(Submit{solution}, 2h)).record;
    CHECK(record.points == 4);
    CHECK(record.wrong_tries == 1);
    CHECK(record.rating <= starting_rating);
}

TEST_CASE("Missed hands are replayed with no points and no rating") {
    Game first({.deal = {puzzle_of(solvable), puzzle_of("1 2 3 4"), puzzle_of(unsolvable), puzzle_of(solvable)}});
    for (const Command& command : {Command(Pass{}), Command(Submit{"1*2*3*4"}), Command(Pass{}), Command(Pass{})}) {
        play_hand(first, command);
    }
    Game replay(replay_setup({}, missed_hands(first.history())));
    play_hand(replay, Submit{solution});
    play_hand(replay, ClaimNoSolution{});
    CHECK(replay.phase() == Phase::Over);
    CHECK(replay.streak() == 2);
    CHECK(replay.score() == 0);
    CHECK_FALSE(replay.history().at(0).rating);
}

TEST_CASE("Sprint has one clock, which streaks feed and misses drain") {
    Game game(sprint_setup(Deck::Standard, 1));
    Time now{};
    const auto clock_change_for = [&](const Command& command) {
        game.apply(ShowCards{}, now += 1s);
        CHECK_FALSE(game.can_hint());
        const auto finished = only<event::HandFinished>(game.apply(command, now += 2s));
        game.apply(Next{}, now += 30s);
        return finished.clock_change;
    };
    CHECK(clock_change_for(Submit{right_answer(game)}) == 0s);
    CHECK(clock_change_for(Submit{right_answer(game)}) == 0s);
    CHECK(clock_change_for(Submit{right_answer(game)}) == 10s);
    CHECK(game.clock_length() == 184s);
    CHECK(clock_change_for(Submit{wrong_answer(game)}) == -10s);
    CHECK(clock_change_for(Pass{}) == -10s);
    CHECK(game.time_left() == 160s);

    game.apply(ShowCards{}, now);
    SECTION("until it runs out") {
        CHECK_FALSE(only<event::HandFinished>(game.apply(Tick{}, now += 160s)).record.rating);
    }
    SECTION("or a penalty takes the rest") {
        game.apply(Pass{}, now += 155s);
    }
    CHECK(game.time_left() == 0s);
    only<event::GameOver>(game.apply(Next{}, now));
    CHECK(game.score() == 3);
}

TEST_CASE("Whatever commands come, the score is the sum of the hands that were announced") {
    const auto setup =
        GENERATE(GameSetup{.seconds = 20, .hands = {}}, practice_setup(Deck::Digits, {}, 1),
                 sprint_setup(Deck::FacesTen, 1), daily_setup(std::chrono::January / 1 / 2027),
                 GameSetup{.variant = make_ten, .hands = {}}, free_setup({.cards = 2, .goal = {any_target}}, 20, 3));
    Random random(4);
    Game game(setup);
    Time now{};
    int announced = 0;
    std::set<int> finished_hands;
    for (int turn = 0; turn < 2000; ++turn) {
        const std::array<Command, 11> commands{ShowCards{},
                                               Submit{right_answer(game)},
                                               Submit{wrong_answer(game)},
                                               Submit{"("},
                                               ClaimNoSolution{},
                                               AskHint{},
                                               Pass{},
                                               Pause{},
                                               Resume{},
                                               Next{},
                                               Tick{}};
        now += Time(random.below(4000));
        for (const Event& event : game.apply(commands[random.below(commands.size())], now)) {
            if (const auto* finished = std::get_if<event::HandFinished>(&event)) {
                announced += finished->record.points;
                REQUIRE(finished_hands.insert(game.hand_number()).second);
            }
        }
        REQUIRE(game.score() == announced);
        REQUIRE((game.time_left().value_or(0s) >= 0s && game.time_left() <= game.clock_length()));
    }
    CHECK(finished_hands.size() >= 5);
}

TEST_CASE("Two cards have one step, and so one hint") {
    const Puzzle puzzle = puzzle_of("3 7", {10});
    Game game({.variant = puzzle.variant, .deal = {puzzle}});
    game.apply(ShowCards{}, 0s);
    CHECK(hint_from(game).pointed.step == Step{7, Operator::Add, 3, 10});
    CHECK_FALSE(game.can_hint());
}

TEST_CASE("Free play has a clock only if it was given seconds") {
    CHECK(Game(free_setup(make_ten, 30, {})).time_left() == 30s);
    CHECK_FALSE(Game(free_setup(make_ten, 0, {})).time_left());
}
