#include "core/solver/agreement.hpp"
#include "solver/difficulty.hpp"
#include "solver/hint.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <map>
#include <random>

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

std::vector<Numbers> hands_up_to(int highest, std::size_t size = standard_cards) {
    if (size == 0) {
        return {{}};
    }
    std::vector<Numbers> hands;
    for (int last = 1; last <= highest; ++last) {
        for (Numbers& hand : hands_up_to(last, size - 1)) {
            hand.push_back(last);
            hands.push_back(hand);
        }
    }
    return hands;
}

std::vector<std::string> texts_of(const std::vector<Expression>& solutions) {
    std::vector<std::string> texts;
    std::ranges::transform(solutions, std::back_inserter(texts), [](const auto& one) { return to_text(one); });
    return texts;
}

/// Reads prefix notation with one character for each part: "*3+17" is 3*(1+7).
Expression read_prefix(std::string_view& text) {
    const char symbol = text.front();
    text.remove_prefix(1);
    const auto* const op = std::ranges::find(all_operators, symbol, symbol_of);
    if (op == all_operators.end()) {
        return Expression(symbol - '0');
    }
    const Expression left = read_prefix(text);
    return {left, *op, read_prefix(text)};
}

double rating(const Numbers& hand) {
    return difficulty_of(hand).value();
}

} // namespace

TEST_CASE("the published counts of solvable hands and distinct solutions hold") {
    Solver solver;
    const auto solvable_up_to = [&](int highest) {
        return std::ranges::count_if(hands_up_to(highest), [&](const auto& hand) { return solver.is_solvable(hand); });
    };
    CHECK(hands_up_to(13).size() == 1820);
    CHECK(solvable_up_to(13) == 1362);
    CHECK(solvable_up_to(10) == 566);
    CHECK(solvable_up_to(9) == 404);

    std::size_t distinct = 0;
    int need_a_fraction = 0;
    for (const Numbers& hand : hands_up_to(13)) {
        const auto solutions = solver.distinct_solutions(hand);
        distinct += solutions.size();
        REQUIRE(std::ranges::all_of(solutions, [&](const auto& solution) { return passes_judge(solution, hand); }));
        // Only a hand that needs a fraction may have one in its simplest solution.
        need_a_fraction += !solutions.empty() && technique_of(solutions.front()) == Technique::Fraction ? 1 : 0;
    }
    CHECK(distinct == 3017);
    CHECK(need_a_fraction == 16);
}

TEST_CASE("all but 94 hands of five or six cards make 24") {
    Solver solver;
    int unsolvable = 0;
    for (const std::size_t size : {5, 6}) {
        for (const Numbers& hand : hands_up_to(13, size)) {
            const auto solution = solver.first_solution(hand);
            unsolvable += solution ? 0 : 1;
            if (solution && evaluate(*solution) != standard_target) {
                FAIL(to_text(*solution));
            }
        }
    }
    CHECK(unsolvable == 94);
}

TEST_CASE("the search finds exactly what a brute force finds") {
    Solver solver;
    std::mt19937 random(24);
    SECTION("with small numbers, where zeros, ones and cancelling abound") {
        for (int round = 0; round < 300; ++round) {
            const Numbers numbers = draw_numbers(random, 2 + round % 3, 5);
            check_against_brute_force(solver, numbers, {draw(random, 8)});
        }
    }
    SECTION("with cards") {
        for (int round = 0; round < 200; ++round) {
            check_against_brute_force(solver, draw_numbers(random, 4, 13), {});
        }
    }
    SECTION("with five numbers") {
        check_against_brute_force(solver, {2, 3, 5, 7, 9}, {9});
        check_against_brute_force(solver, {1, 4, 4, 6, 6}, {1});
        for (const int highest : {4, 13, 13, 99}) {
            const Numbers numbers = draw_numbers(random, 5, highest);
            check_against_brute_force(solver, numbers, {draw(random, 3 * highest)});
        }
    }
}

// Hidden because the brute force takes seconds for each: run `solver_tests [slow]`.
TEST_CASE("six numbers agree with the brute force", "[.slow]") {
    Solver solver;
    check_against_brute_force(solver, {1, 3, 5, 7, 11, 13}, {});
    check_against_brute_force(solver, {2, 2, 3, 5, 7, 9}, {9});
    check_against_brute_force(solver, {99, 98, 97, 96, 95, 94}, {9'999});
}

TEST_CASE("puzzles that other solvers miss are solved") {
    const auto [numbers, target] =
        GENERATE(table<Numbers, int>({{{1, 1, 1, 11, 13}, 24}, {{1, 8, 10, 11}, 80}, {{1, 9, 11, 12}, 99}}));
    CHECK(passes_judge(first_solution(numbers, {target}).value(), numbers, {target}));
}

TEST_CASE("solutions are one for each idea, simplest first") {
    CHECK(texts_of(distinct_solutions(Numbers{2, 2}, {4})) == std::vector<std::string>{"2+2", "2*2"});
    CHECK(texts_of(distinct_solutions(Numbers{1, 7}, {7})) == std::vector<std::string>{"7*1"});
    CHECK(distinct_solutions(Numbers{5, 5, 7}, {7}).size() == 1);
    CHECK(texts_of(distinct_solutions(Numbers{1, 6, 8, 8})) == std::vector<std::string>{"(8-6+1)*8", "8/(8/6-1)"});
    CHECK(first_solution(Numbers{1, 6, 8, 8}) == distinct_solutions(Numbers{1, 6, 8, 8}).front());
    CHECK(distinct_solutions(Numbers{1, 3, 5, 7, 11, 13}).size() == 204);
}

TEST_CASE("answers depend neither on earlier puzzles nor on the order of the numbers") {
    Solver used;
    std::mt19937 random(5);
    // Enough different numbers to make the solver clear its memory several times.
    for (int round = 0; round < 300; ++round) {
        Numbers numbers = draw_numbers(random, 4 + round % 3, round % 2 == 0 ? 13 : 99);
        const auto solutions = used.distinct_solutions(numbers);
        std::ranges::reverse(numbers);
        REQUIRE(solutions == distinct_solutions(numbers));
    }
}

TEST_CASE("the largest puzzles stay exact") {
    std::mt19937 random(99);
    std::size_t solutions = 0;
    for (int round = 0; round < 40; ++round) {
        Numbers numbers = draw_numbers(random, 6, 12);
        std::ranges::transform(numbers, numbers.begin(), [](int number) { return 100 - number; });
        const int target = round % 2 == 0 ? max_target : 1;
        for (const Expression& solution : distinct_solutions(numbers, {target})) {
            REQUIRE(passes_judge(solution, numbers, {target}));
            ++solutions;
        }
    }
    CHECK(solutions > 100);
    CHECK(is_solvable(Numbers(6, 99), {max_target}));
}

TEST_CASE("puzzles beyond the limits are refused") {
    const auto [numbers, target, refusal] = GENERATE(table<Numbers, int, Refusal>({
        {{}, 24, Refusal::WrongCount},
        {{24}, 24, Refusal::WrongCount},
        {Numbers(7, 1), 24, Refusal::WrongCount},
        {{0, 24}, 24, Refusal::NumberOutOfRange},
        {{-1, 25}, 24, Refusal::NumberOutOfRange},
        {{100, 76}, 24, Refusal::NumberOutOfRange},
        {{1, 1}, 0, Refusal::TargetOutOfRange},
        {{1, 1}, 10'000, Refusal::TargetOutOfRange},
    }));
    CHECK(refusal_of(numbers, target) == refusal);
    CHECK_THROWS_AS(is_solvable(numbers, {target}), std::invalid_argument);
    CHECK_THROWS_AS(first_solution(numbers, {target}), std::invalid_argument);
    CHECK_THROWS_AS(distinct_solutions(numbers, {target}), std::invalid_argument);
}

TEST_CASE("a solution's technique is its main idea") {
    auto [prefix, technique] = GENERATE(table<std::string_view, Technique>({
        {"*+12+35", Technique::ThreeTimesEight},
        {"-+*8355", Technique::ThreeTimesEight},
        {"*-14-19", Technique::ThreeTimesEight},
        {"*+13-82", Technique::FourTimesSix},
        {"/*1*461", Technique::FourTimesSix},
        {"*+57-64", Technique::TwoTimesTwelve},
        {"-++9892", Technique::AllAdded},
        {"++*1987", Technique::AllAdded},
        {"++*3712", Technique::ProductAndRest},
        {"-*55*11", Technique::ProductAndRest},
        {"**38-76", Technique::MakingOne},
        {"/**3855", Technique::MakingOne},
        {"-*55/99", Technique::MakingOne},
        {"/-*7712", Technique::DividingDown},
        {"/8-3/83", Technique::Fraction},
    }));
    const Expression solution = read_prefix(prefix);
    CAPTURE(to_text(solution));
    REQUIRE(evaluate(solution) == standard_target);
    CHECK(name_of(technique_of(solution)) == name_of(technique));
    CHECK(named<Technique>(name_of(technique)) == technique);
}

TEST_CASE("techniques keep the names that the records hold") {
    std::string names;
    for (const Technique technique : all_techniques) {
        names += std::string(name_of(technique)) + ' ';
    }
    CHECK(names == "three_times_eight four_times_six two_times_twelve all_added product_and_rest making_one "
                   "dividing_down fraction ");
    CHECK_FALSE(named<Technique>("guessing"));
}

TEST_CASE("every solvable hand, and no other, has an appraisal and hints that agree") {
    Solver solver;
    std::map<int, int> by_stars;
    std::map<Technique, int> by_technique;
    for (const Numbers& hand : hands_up_to(13)) {
        CAPTURE(hand);
        const auto appraisal = appraise(hand);
        const auto hints = hints_for(hand);
        REQUIRE(appraisal.has_value() == solver.is_solvable(hand));
        REQUIRE(hints.has_value() == appraisal.has_value());
        if (!appraisal) {
            continue;
        }
        REQUIRE(passes_judge(appraisal->easiest, hand));
        const auto worked = steps(appraisal->easiest);
        const auto is_among_steps = [&](const Step& hint) {
            return std::ranges::any_of(worked, [&](const Step& step) {
                return step == hint || step == Step{hint.right, hint.op, hint.left, hint.result};
            });
        };
        REQUIRE((is_among_steps(hints->first.step) && is_among_steps(hints->last.step)));

        const auto shuffled = appraise(Numbers{hand[2], hand[0], hand[3], hand[1]}).value();
        REQUIRE((shuffled.difficulty == appraisal->difficulty && shuffled.easiest == appraisal->easiest));
        REQUIRE((appraisal->difficulty >= 0 && appraisal->difficulty <= 1));
        REQUIRE(difficulty_of(hand) == appraisal->difficulty);
        ++by_stars[stars(appraisal->difficulty)];
        ++by_technique[appraisal->technique.value()];
    }
    for (int level = 1; level <= max_stars; ++level) {
        CHECK(by_stars[level] > 200);
    }
    for (const Technique technique : all_techniques) {
        CHECK(by_technique[technique] >= 10);
    }
    CHECK(by_technique[Technique::Fraction] == 16);
}

TEST_CASE("difficulty runs from hands a child sees at once to the famous hard ones") {
    CHECK(stars(rating({1, 1, 4, 6})) == 1);
    CHECK(stars(rating({6, 6, 6, 6})) == 1);
    CHECK(stars(rating({3, 3, 8, 8})) == 5);
    CHECK(stars(rating({2, 7, 8, 9})) == 5);
    CHECK(rating({1, 2, 3, 4}) < rating({2, 4, 4, 5}));
    CHECK(rating({2, 4, 4, 5}) < rating({1, 3, 4, 6}));
    CHECK(stars(0) == 1);
    CHECK(stars(1) == 5);
    CHECK_THROWS_AS(appraise(Numbers{3, 8}), std::invalid_argument);
    CHECK_THROWS_AS(appraise(Numbers{0, 0, 3, 8}), std::invalid_argument);
}

TEST_CASE("hints give the last operation and then the first") {
    const Hints hints = hints_for(Numbers{8, 3, 8, 3}).value();
    CHECK(hints.last.step == Step{8, Operator::Divide, {1, 3}, 24});
    CHECK(hints.first.step == Step{8, Operator::Divide, 3, {8, 3}});
    CHECK(hints_for(Numbers{8, 3}).value().last.step == Step{3, Operator::Multiply, 8, 24});
    CHECK_THROWS_AS(hints_for(Numbers(4, 1'000'000)), std::invalid_argument);
}

TEST_CASE("from any merged position, hints lead to 24 unless it is a dead end") {
    std::mt19937 random(7);
    int rescued_from_negatives = 0;
    for (int round = 0; round < 4000; ++round) {
        const Numbers hand = draw_numbers(random, 4, round % 8 == 0 ? 99 : 13);
        std::vector<Rational> position(hand.begin(), hand.end());
        for (int merges = draw(random, 2); merges > 0; --merges) {
            const Rational taken = position.back();
            position.pop_back();
            Rational& kept = position[random() % position.size()];
            kept = calculate(kept, all_operators[random() % all_operators.size()], taken).value_or(0);
        }
        CAPTURE(hand, round);
        const bool is_alive = brute_force::can_make(position, {});
        REQUIRE(hints_for(position).has_value() == is_alive);
        rescued_from_negatives += is_alive && std::ranges::min(position) < 0 ? 1 : 0;
        while (is_alive && position.size() > 1) {
            const Hints hints = hints_for(position).value();
            position[hints.first.left.at(0)] =
                calculate(position[hints.first.left.at(0)], hints.first.step.op, position[hints.first.right.at(0)])
                    .value();
            REQUIRE(position[hints.first.left.at(0)] == hints.first.step.result);
            position.erase(position.begin() + static_cast<std::ptrdiff_t>(hints.first.right.at(0)));
        }
        REQUIRE((!is_alive || position.front() == standard_target));
    }
    CHECK(rescued_from_negatives > 10);
}
