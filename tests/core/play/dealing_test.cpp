#include "play/dealer.hpp"

#include "solver/reach.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

#include <set>

using namespace twentyfour;
using namespace twentyfour::testing;
using namespace std::chrono_literals;

namespace {

/// The hands of a game in which every answer is right.
std::vector<HandRecord> hands_dealt(const GameSetup& setup, int count = default_hands) {
    Game game(setup);
    for (int turn = 0; turn < count; ++turn) {
        play_hand(game, command::Submit{right_answer(game)});
    }
    return game.history();
}

std::string cards_dealt(const GameSetup& setup) {
    std::string text;
    for (const HandRecord& hand : hands_dealt(setup, 5)) {
        text += to_text(hand.puzzle.cards) + "; ";
    }
    return text;
}

} // namespace

TEST_CASE("The generator gives SplitMix64's sequence") {
    Random random(0);
    CHECK(random.next() == 0xE220'A839'7B1D'CDAF);
    CHECK(random.next() == 0x6E78'9E6A'A1B9'65F4);
}

// People compare these across machines and versions. Refitting the difficulty model changes the Daily.
TEST_CASE("A seed and a date deal the same cards everywhere") {
    CHECK(cards_dealt({.seed = 24}) == "K♣ J♣ A♦ K♦; Q♣ 4♣ 3♠ 5♠; A♦ 4♥ 2♠ K♣; J♣ 8♦ Q♥ 9♠; 3♣ Q♠ 8♣ J♦; ");
    CHECK(cards_dealt(daily_setup(2027y / 1 / 1)) ==
          "J♥ Q♣ 5♦ 5♠; 8♣ A♦ 9♣ 8♦; 10♦ 5♠ 7♠ Q♦; K♦ 10♠ 9♠ 5♠; 9♥ 8♥ 3♠ 5♣; ");
}

TEST_CASE("No values come twice until the deck has run out, and no card twice in a hand") {
    const auto [deck, solvable_hands] =
        GENERATE(std::pair(Deck::Standard, 1362U), std::pair(Deck::FacesTen, 566U), std::pair(Deck::FacesOne, 566U),
                 std::pair(Deck::NoFaces, 566U), std::pair(Deck::Digits, 404U));
    Dealer dealer({deck}, 5);
    std::set<HandValues> puzzles;
    std::set<Card> cards;
    for (unsigned turn = 0; turn < solvable_hands; ++turn) {
        const Hand hand = dealer.deal({}).cards;
        REQUIRE(std::set(hand.begin(), hand.end()).size() == standard_cards);
        puzzles.insert(sorted_values_of(hand, deck));
        cards.insert(hand.begin(), hand.end());
    }
    CHECK(puzzles.size() == solvable_hands);
    CHECK(cards.size() == all_suits.size() * static_cast<std::size_t>(highest_rank(deck)));
    CHECK(puzzles.contains(sorted_values_of(dealer.deal({}).cards, deck)));
}

TEST_CASE("Hands come as often as from a real deck") {
    // Four different ranks are two thirds of real hands, but only two fifths of the sets of four values.
    int all_different = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const auto values = Dealer({}, seed).deal({}).values();
        all_different += std::set(values.begin(), values.end()).size() == standard_cards ? 1 : 0;
    }
    CHECK(all_different > 190);
    CHECK(all_different < 250);
}

TEST_CASE("A request that no hand meets still gets a solvable hand") {
    const Hand hand = Dealer({Deck::Digits}, 1).deal({.technique = Technique::Fraction, .gentle = true}).cards;
    CHECK(appraise(values_of(hand, Deck::Digits)));
}

TEST_CASE("In every ten Classic hands up to two have no solution, and never the first") {
    const bool solvable_only = GENERATE(false, true);
    const auto hands = hands_dealt({.hands = {}, .solvable_only = solvable_only, .seed = 6}, 300);
    std::set<std::ptrdiff_t> counts;
    for (auto ten = hands.begin(); ten != hands.end(); ten += 10) {
        CHECK(ten->outcome == Outcome::Right);
        counts.insert(std::ranges::count(ten, ten + 10, Outcome::RightClaim, &HandRecord::outcome));
    }
    CHECK(counts == (solvable_only ? std::set<std::ptrdiff_t>{0} : std::set<std::ptrdiff_t>{0, 1, 2}));
}

TEST_CASE("The Daily climbs from one star to five, and differs from day to day") {
    std::set<Hand> first_hands;
    for (auto day = 1d; day <= 10d; ++day) {
        const auto hands = hands_dealt(daily_setup(2027y / 2 / day));
        REQUIRE(hands.size() == 5);
        for (int turn = 0; turn < 5; ++turn) {
            CHECK(stars(hands[turn].difficulty.value()) == turn + 1);
        }
        first_hands.insert(hands.front().puzzle.cards);
    }
    CHECK(first_hands.size() == 10);
}

TEST_CASE("Sprint's hands grow harder") {
    const auto hands = hands_dealt(sprint_setup(Deck::Standard, 7), 40);
    for (std::size_t turn = 0; turn < 18; ++turn) {
        CHECK(hands.at(turn).difficulty.value() < hands.at(turn + 4).difficulty.value());
    }
    CHECK(stars(hands.back().difficulty.value()) == max_stars);
}

TEST_CASE("Practice deals the level or the technique that was chosen") {
    const Deck deck = GENERATE(Deck::Standard, Deck::Digits);
    for (int level = 1; level <= practice_levels; ++level) {
        for (const HandRecord& hand : hands_dealt(practice_setup(deck, {.level = level}, 8))) {
            CHECK(stars(hand.difficulty.value()) == level);
        }
    }
    for (const Technique technique : all_techniques) {
        for (const HandRecord& hand : hands_dealt(practice_setup(deck, {.technique = technique}, 8))) {
            CHECK(hand.technique == technique);
        }
    }
}

TEST_CASE("The first level has small cards and needs no division") {
    for (const HandRecord& hand : hands_dealt(practice_setup(Deck::Standard, {.level = 1}, 9))) {
        CHECK(sorted_values_of(hand.puzzle.cards, Deck::Standard).back() <= 10);
        CHECK(hand.answer.find('/') == std::string::npos);
    }
}

TEST_CASE("Free play deals any variant by level") {
    const Variant variant = GENERATE(as<Variant>{}, make_ten, Variant{.cards = 3},
                                     Variant{.goal = {.whole_steps = true}}, Variant{Deck::Digits, 5},
                                     Variant{.cards = 2, .goal = {any_target}}, Variant{.goal = {7, signs_of("-/")}});
    for (int level = 1; level <= practice_levels; ++level) {
        for (const HandRecord& hand : hands_dealt(free_setup(variant, 0, level, 3), 4)) {
            INFO(to_text(hand.puzzle.cards) << " to " << hand.puzzle.goal().target);
            CHECK(hand.puzzle.cards.size() == variant.cards);
            CHECK(hand.outcome == Outcome::Right);
            CHECK(stars(hand.difficulty.value()) == level);
        }
    }
}

TEST_CASE("A changing target changes, and each hand is judged by its own") {
    std::set<int> targets;
    for (const HandRecord& hand : hands_dealt(free_setup({.cards = 3, .goal = {any_target}}, 0, {}, 1))) {
        CHECK(hand.outcome == Outcome::Right);
        targets.insert(hand.puzzle.goal().target);
    }
    CHECK(targets.size() > 5);
}

TEST_CASE("A variant with one solvable hand, or no unsolvable one, still plays to the end") {
    const Variant two_kings{.cards = 2, .goal = {26, signs_of("+")}};
    CHECK_FALSE(why_unplayable(two_kings));
    for (const HandRecord& hand : hands_dealt(free_setup(two_kings, 0, GENERATE(1, 5)))) {
        CHECK(hand.puzzle.values() == HandValues{13, 13});
    }
    const auto hands = hands_dealt({.variant = {.cards = 2, .goal = {any_target}}, .hands = {}, .seed = 6}, 100);
    CHECK(std::ranges::count(hands, Outcome::Right, &HandRecord::outcome) == 100);
}

TEST_CASE("A variant with no solvable hand is refused, with the nearest target that has one") {
    const Variant hopeless{Deck::Digits, 2, {24, signs_of("+-")}};
    CHECK(why_unplayable(hopeless).value().nearest_target == 18);
    CHECK_THROWS_AS(Game({.variant = hopeless}), std::invalid_argument);
    // A hand that the player chose needs no dealer.
    Game chosen({.variant = hopeless, .deal = {puzzle_of("9 9", hopeless.goal, hopeless.deck)}});
    play_hand(chosen, command::ClaimNoSolution{});
    CHECK(chosen.history().at(0).outcome == Outcome::RightClaim);
}

TEST_CASE("With only + and −, plain sums are the first level") {
    for (const HandRecord& hand : hands_dealt(free_setup(make_ten, 0, 1), 5)) {
        CHECK(hand.answer.find('-') == std::string::npos);
    }
}
