#include "coach/daily_streak.hpp"
#include "coach/learner.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

#include <cmath>

using namespace twentyfour;
using namespace twentyfour::testing;
using namespace std::chrono_literals;

namespace {

/// Plays games of adaptive Practice, rebuilding the learner from the records before each as the program does.
/// `solves` decides each hand.
std::vector<HandRecord> practise(int games, const auto& solves) {
    std::vector<HandRecord> history;
    for (int number = 0; number < games; ++number) {
        const auto remembered = std::span(history).last(std::min(history.size(), Learner::hands_remembered));
        Game game(practice_setup(Deck::Standard, {}, number), Learner(remembered));
        while (game.phase() != Phase::Over) {
            play_hand(game, solves(game) ? Command(command::Submit{right_answer(game)}) : command::Pass{});
        }
        history.insert(history.end(), game.history().begin(), game.history().end());
    }
    return history;
}

double rating_after(const std::vector<Command>& commands, std::string_view cards = "2 3 5 Q") {
    Game game({.deal = {puzzle_of(cards)}});
    game.apply(command::ShowCards{}, 0s);
    for (const Command& command : commands) {
        game.apply(command, 1s);
    }
    return Learner(game.history()).rating();
}

} // namespace

TEST_CASE("Only an unaided success raises the rating, and a hard hand raises it more") {
    const command::Submit solution{"12/(3-5/2)"};
    CHECK(rating_after({solution}) > rating_after({command::Submit{"1*2*3*4"}}, "1 2 3 4"));
    CHECK(rating_after({command::Submit{"1*2*3*4"}}, "1 2 3 4") > starting_rating);
    CHECK(rating_after({command::AskHint{}, solution}) < starting_rating);
    CHECK(rating_after({command::Pass{}}) < starting_rating);
    CHECK(rating_after({command::Pass{}}, "A A A A") == starting_rating);
}

TEST_CASE("Adaptive Practice settles near four in five for a weak and a strong player") {
    // These players are not the coach's model of them: their curves are steeper or flatter, and they slip at any level.
    struct Player {
        double even_odds_at;
        double spread;
    };
    const Player player = GENERATE(Player{0.3, 0.08}, Player{0.95, 0.15});
    Random random(10);
    const auto history = practise(60, [&](const Game& game) {
        const double chance =
            0.97 / (1 + std::exp((game.appraisal()->difficulty - player.even_odds_at) / player.spread));
        return static_cast<double>(random.below(1000)) < 1000 * chance;
    });

    const auto settled = std::span(history).subspan(50);
    const double share =
        static_cast<double>(std::ranges::count_if(settled, is_unaided_success)) / static_cast<double>(settled.size());
    CAPTURE(player.even_odds_at, history.back().rating.value());
    CHECK(share == Approx(0.8).margin(0.04));
    CHECK(Learner(history).target_difficulty() == Approx(player.even_odds_at - 1.5 * player.spread).margin(0.12));
}

TEST_CASE("A missed hand returns after growing gaps, across games, until it is learnt") {
    std::optional<HandValues> missed;
    const auto history = practise(9, [&](const Game& game) {
        return std::exchange(missed, missed.value_or(sorted_values_of(game.cards(), Deck::Standard))).has_value();
    });
    std::vector<std::size_t> turns;
    for (std::size_t turn = 0; turn < history.size(); ++turn) {
        if (sorted_values_of(history[turn].puzzle.cards, Deck::Standard) == missed) {
            turns.push_back(turn);
        }
    }
    CHECK(turns == std::vector<std::size_t>{0, 5, 18, 52});
}

TEST_CASE("A missed hand waits if it is of another deck or far too hard") {
    const auto learner_who_missed = [](std::string_view cards) {
        const Puzzle easy = puzzle_of("6 6 6 6");
        Game game({.deal = {puzzle_of(cards), easy, easy, easy}});
        play_hand(game, command::Pass{});
        while (game.phase() != Phase::Over) {
            play_hand(game, command::Submit{"6+6+6+6"});
        }
        return game.learner();
    };
    CHECK(learner_who_missed("1 1 3 8").review_due(Deck::Standard) == HandValues{1, 1, 3, 8});
    CHECK_FALSE(learner_who_missed("1 1 3 8").review_due(Deck::Digits));
    CHECK_FALSE(learner_who_missed("3 3 8 8").review_due(Deck::Standard));
}

TEST_CASE("The Daily streak counts days in a row up to today or yesterday") {
    const std::vector<Date> played{2028y / 3 / 1, 2028y / 2 / 28, 2028y / 2 / 29, 2028y / 2 / 29, 2028y / 2 / 26};
    CHECK(daily_streak(played, 2028y / 3 / 1) == 3);
    CHECK(daily_streak(played, 2028y / 3 / 2) == 3);
    CHECK(daily_streak(played, 2028y / 3 / 3) == 0);
    CHECK(daily_streak(played, 2028y / 2 / 28) == 1);
    CHECK(daily_streak({}, 2028y / 3 / 1) == 0);
}

TEST_CASE("Only the standard puzzle moves the rating, in any deck and any mode") {
    const auto [variant, is_rated] = GENERATE(table<Variant, bool>({{Variant{}, true},
                                                                    {Variant{Deck::Digits}, true},
                                                                    {{.cards = 3}, false},
                                                                    {{.goal = {36}}, false},
                                                                    {{.goal = {any_target}}, false},
                                                                    {{.goal = {.signs = signs_of("+-*")}}, false},
                                                                    {{.goal = {.whole_steps = true}}, false}}));
    for (const GameSetup& setup : {GameSetup{.variant = variant}, free_setup(variant, 0, {})}) {
        Game game(setup);
        play_hand(game, command::Submit{right_answer(game)});
        REQUIRE(game.history().at(0).outcome == Outcome::Right);
        CHECK(game.history().at(0).rating.has_value() == is_rated);
        CHECK((game.learner().rating() != Learner().rating()) == is_rated);
    }
}
