// The solver, the judge, the hints and the dealer against the brute force, on variants drawn from fixed seeds.

#include "core/solver/agreement.hpp"
#include "play/dealer.hpp"
#include "solver/hint.hpp"
#include "solver/reach.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

/// The rounds go through all 15 sets of signs, with and without whole steps.
Goal goal_of_round(int round, int target) {
    std::string signs;
    for (const Operator op : all_operators) {
        if (((1 + round % 15) >> static_cast<int>(op)) % 2 == 1) {
            signs += symbol_of(op);
        }
    }
    return {target, Signs::parse(signs).value(), round / 15 % 2 == 1};
}

std::vector<Rational> position_of(const Numbers& numbers) {
    return {numbers.begin(), numbers.end()};
}

/// Takes up to `count` steps by chance, of those that the goal allows.
std::vector<Rational> after_merges(std::vector<Rational> position, std::size_t count, const Goal& goal,
                                   std::mt19937& random) {
    const std::vector<Operator> signs = goal.signs.list();
    for (int tries = 0; tries < 20 && count > 0; ++tries) {
        Rational& kept = position[random() % (position.size() - 1)];
        if (const auto value = brute_force::allowed_step(kept, signs[random() % signs.size()], position.back(), goal)) {
            kept = *value;
            position.pop_back();
            --count;
        }
    }
    return position;
}

/// Few targets can be made with few signs, so this is mostly one that can.
Goal likely_goal(int round, const Numbers& numbers, std::mt19937& random) {
    Goal goal = goal_of_round(round, draw(random, 12));
    const Rational made = after_merges(position_of(numbers), numbers.size() - 1, goal, random).front();
    if (made.is_whole() && made >= 1 && made <= highest_target && random() % 4 != 0) {
        goal.target = static_cast<int>(made.numerator());
    }
    return goal;
}

struct Worked {
    std::string text;              ///< With every step in brackets.
    std::optional<Rational> value; ///< Empty if a step is not allowed.
};

Worked any_answer(std::span<const int> numbers, const Goal& goal, std::mt19937& random) {
    if (numbers.size() == 1) {
        return {std::to_string(numbers.front()), numbers.front()};
    }
    const std::size_t split = 1 + random() % (numbers.size() - 1);
    const Worked left = any_answer(numbers.first(split), goal, random);
    const Worked right = any_answer(numbers.subspan(split), goal, random);
    const Operator op = all_operators[random() % all_operators.size()];
    return {'(' + left.text + symbol_of(op) + right.text + ')',
            left.value && right.value ? brute_force::allowed_step(*left.value, op, *right.value, goal) : std::nullopt};
}

} // namespace

TEST_CASE("in any variant, the search finds exactly what a brute force finds") {
    const auto [cards, rounds] = GENERATE(table<std::size_t, int>({{2, 120}, {3, 600}, {4, 600}, {5, 30}}));
    Solver solver;
    std::mt19937 random(11);
    int solvable = 0;
    for (int round = 0; round < rounds; ++round) {
        const Numbers numbers = draw_numbers(random, cards, random() % 2 == 0 ? 4 : 13);
        const Goal goal = likely_goal(round, numbers, random);
        CAPTURE(numbers, goal.target, to_text(goal.signs), goal.whole_steps);
        check_against_brute_force(solver, numbers, goal);

        const bool can_make = brute_force::can_make(position_of(numbers), goal);
        REQUIRE(solver.is_solvable(numbers, goal) == can_make);
        REQUIRE(verdict_on("?", numbers, goal).is_right() == !can_make);
        const auto easiest = easiest_way(numbers, goal);
        REQUIRE((easiest ? passes_judge(*easiest, numbers, goal) : !can_make));
        solvable += can_make ? 1 : 0;
    }
    CHECK(solvable > rounds / 3);
    CHECK(solvable < rounds);
}

TEST_CASE("in any variant, the judge gives a value to just the answers that a brute force allows") {
    std::mt19937 random(12);
    int allowed = 0;
    for (int round = 0; round < 3000; ++round) {
        const Numbers numbers = draw_numbers(random, 1 + draw(random, 4), 6);
        const Goal goal = goal_of_round(round, draw(random, 6));
        const Worked answer = any_answer(numbers, goal, random);
        CAPTURE(answer.text, to_text(goal.signs), goal.whole_steps);
        const Verdict verdict = verdict_on(answer.text, numbers, goal);
        REQUIRE(verdict.value == answer.value);
        REQUIRE(verdict.is_right() == (answer.value == goal.target));
        allowed += answer.value ? 1 : 0;
    }
    CHECK(allowed > 500);
}

TEST_CASE("in any variant, hints lead to the target by allowed steps unless it is a dead end") {
    std::mt19937 random(13);
    int alive = 0;
    for (int round = 0; round < 1200; ++round) {
        const Numbers numbers = draw_numbers(random, 1 + draw(random, 4), random() % 2 == 0 ? 4 : 13);
        const Goal goal = likely_goal(round, numbers, random);
        auto position = after_merges(position_of(numbers), random() % (numbers.size() - 1), goal, random);
        CAPTURE(numbers, round, goal.target, to_text(goal.signs), goal.whole_steps);
        const bool is_alive = brute_force::can_make(position, goal);
        REQUIRE(hints_for(position, goal).has_value() == is_alive);
        while (is_alive && position.size() > 1) {
            const Hints hints = hints_for(position, goal).value();
            Rational& left = position[hints.first.left.at(0)];
            REQUIRE(brute_force::allowed_step(left, hints.first.step.op, position[hints.first.right.at(0)], goal) ==
                    hints.first.step.result);
            left = hints.first.step.result;
            position.erase(position.begin() + static_cast<std::ptrdiff_t>(hints.first.right.at(0)));
        }
        REQUIRE((!is_alive || position.front() == goal.target));
        alive += is_alive ? 1 : 0;
    }
    CHECK(alive > 300);
}

TEST_CASE("the dealer deals every hand that a brute force solves, and no other") {
    std::mt19937 random(14);
    int refused = 0;
    for (int round = 0; round < 60; ++round) {
        const Deck deck = all_decks[random() % all_decks.size()];
        const Variant variant{deck, 2 + random() % 2, goal_of_round(round, draw(random, 30))};
        CAPTURE(name_of(deck), variant.cards, variant.goal.target, to_text(variant.goal.signs),
                variant.goal.whole_steps);
        std::set<Numbers> solvable;
        for (const ValueSetOdds& set : value_sets_of(deck, variant.cards)) {
            if (brute_force::can_make(position_of(set.values), variant.goal)) {
                solvable.insert(set.values);
            }
        }
        REQUIRE(why_unplayable(variant).has_value() == solvable.empty());
        refused += solvable.empty() ? 1 : 0;
        Dealer dealer(variant, round);
        std::set<Numbers> dealt;
        for (std::size_t turn = 0; turn < solvable.size(); ++turn) {
            dealt.insert(sorted_values_of(dealer.deal({}).cards, deck));
        }
        REQUIRE(dealt == solvable);
    }
    CHECK((refused > 0 && refused < 30));
}

TEST_CASE("larger hands and changing targets are dealt as solvable as was asked") {
    Solver solver;
    std::mt19937 random(15);
    for (int round = 0; round < 30; ++round) {
        const bool has_one_target = random() % 3 != 0;
        const Variant variant{Deck::Digits, round % 5 == 4 ? 5U : 4U,
                              goal_of_round(round, has_one_target ? draw(random, 9) : any_target)};
        CAPTURE(variant.cards, variant.goal.target, to_text(variant.goal.signs), variant.goal.whole_steps);
        if (why_unplayable(variant)) {
            // Small targets are out of reach only where no sign makes a number smaller.
            REQUIRE_FALSE((variant.goal.signs.has(Operator::Subtract) || variant.goal.signs.has(Operator::Divide)));
            continue;
        }
        Dealer dealer(variant, round);
        for (int level = 1; level <= max_stars; ++level) {
            const Puzzle puzzle = dealer.deal(DealRequest::of_levels(level, level));
            REQUIRE(std::set(puzzle.cards.begin(), puzzle.cards.end()).size() == variant.cards);
            REQUIRE((has_one_target ? puzzle.variant == variant : puzzle.goal().target != any_target));
            REQUIRE(brute_force::can_make(position_of(puzzle.values()), puzzle.goal()));
        }
        if (has_one_target) {
            const bool all_are_solvable =
                std::ranges::all_of(value_sets_of(variant.deck, variant.cards), [&](const ValueSetOdds& set) {
                    return solver.is_solvable(set.values, variant.goal);
                });
            const Puzzle puzzle = dealer.deal({.solvable = false});
            REQUIRE(brute_force::can_make(position_of(puzzle.values()), variant.goal) == all_are_solvable);
        }
    }
}
