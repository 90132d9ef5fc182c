#include "judge/judge.hpp"
#include "play/formula.hpp"
#include "play/merge_board.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

using namespace twentyfour;
using testing::puzzle_of;
using testing::signs_of;
using Pick = MergeBoard::Pick;

namespace {

/// A mark for each card: "x" if it is used.
std::string used_cards(const Formula& formula, std::size_t cards = standard_cards) {
    std::string marks;
    for (std::size_t place = 0; place < cards; ++place) {
        marks += formula.is_used(place) ? 'x' : '.';
    }
    return marks;
}

Pick merge(MergeBoard& board, std::size_t from, Operator op, std::size_t into) {
    board.pick_card(from);
    board.pick_operator(op);
    return board.pick_card(into);
}

/// Merges its way to `expression` with as few picks as it can, and returns the slot that holds the result.
std::size_t build(const Expression& expression, MergeBoard& board, std::array<bool, most_cards>& taken, int& picks) {
    if (expression.is_number()) {
        std::size_t slot = 0;
        while (taken.at(slot) || board.slots()[slot]->value != expression.number()) {
            ++slot;
        }
        taken[slot] = true;
        return slot;
    }
    const auto right = build(expression.right(), board, taken, picks);
    const auto left = build(expression.left(), board, taken, picks);
    if (board.selected() != left) {
        board.pick_card(left);
        ++picks;
    }
    board.pick_operator(expression.op());
    board.pick_card(right);
    picks += 2;
    return right;
}

} // namespace

TEST_CASE("Clicks and keys mix in a formula") {
    const Puzzle hand = puzzle_of("A 2 J K");
    Formula formula(hand);
    formula.type("（");
    formula.click_card(3);
    formula.type("+11)×(2");
    CHECK(formula.value() == Rational(48));
    formula.type("−");
    CHECK(used_cards(formula) == ".xxx");
    CHECK_FALSE(formula.value());
    formula.type("a)");
    CHECK(formula.text() == "(K+11)*(2-A)");
    CHECK(judge(hand, formula.text()).is_right());
}

TEST_CASE("Typed digits join, and nothing else does") {
    Formula formula(puzzle_of("A 2 Q 5"));
    SECTION("typed") {
        formula.type("1");
        CHECK(used_cards(formula) == "x...");
        formula.type("2");
        CHECK(used_cards(formula) == "..x.");
        CHECK(formula.pieces().size() == 1);
        formula.take_back();
        CHECK(used_cards(formula) == "x...");
    }
    SECTION("typed apart") {
        formula.type("1 ");
        formula.type("2");
        CHECK(formula.text() == "1 2");
    }
    SECTION("clicked") {
        formula.type("1");
        formula.click_card(1);
        formula.click_card(3);
        formula.type("1");
        CHECK(formula.text() == "1 2 5 1");
    }
}

TEST_CASE("A card is used once") {
    Formula formula(puzzle_of("8 8 3 3"));
    CHECK(formula.click_card(1));
    CHECK_FALSE(formula.click_card(1));
    formula.type("+8+8");
    CHECK(used_cards(formula) == "xx..");
    CHECK_FALSE(formula.click_card(0));
    CHECK_FALSE(formula.pieces().back().card);
}

TEST_CASE("A typed value gives way to the letter that names its card") {
    Formula formula(puzzle_of("K Q 2 2", {}, Deck::FacesTen));
    formula.type("10+k");
    CHECK(formula.pieces().front().card == 1U);
    CHECK(formula.pieces().back().card == 0U);
}

TEST_CASE("Edits happen at the caret") {
    Formula formula(puzzle_of("1 2 3 4"));
    formula.type("1+2+3*4");
    formula.move_caret(-2);
    formula.type(")");
    formula.move_caret(-99);
    CHECK_FALSE(formula.take_back());
    formula.type("((");
    formula.take_back();
    CHECK(formula.text() == "(1+2+3)*4");
    formula.set_caret(99);
    CHECK(formula.caret() == 9);
    CHECK(formula.clear());
    CHECK((formula.empty() && formula.caret() == 0 && used_cards(formula) == "...."));
}

TEST_CASE("A paste loses its ending, and one too long is refused whole") {
    Formula formula(puzzle_of("1 2 3 4"));
    CHECK(formula.paste(GENERATE("1 × 2 × 3 × 4 = 24\n", "1*2*3*4=", "１＊２＊３＊４＝２４")));
    CHECK_FALSE(formula.paste(std::string(1'000'000, '(')));
    CHECK(formula.text() == "1*2*3*4");
    formula.paste("\x1B=25");
    CHECK(formula.text() == "1*2*3*4\uFFFD=25");
}

TEST_CASE("The judge's marks map back to pieces") {
    const Puzzle hand = puzzle_of("10 2 3 4");
    Formula formula(hand);
    const auto marked = [&] { return formula.pieces_under(judge(hand, formula.text()).marks.at(0)); };
    formula.type("【10+");
    CHECK(marked() == Span{3, 3});
    formula.click_card(1);
    CHECK(marked() == Span{0, 1});
    formula.click_card(2);
    CHECK(marked() == Span{4, 5});
    formula.clear();
    formula.type("10/(2+3-5)*4");
    CHECK(marked() == Span{7, 8});
}

TEST_CASE("Merging makes exact values and the answer") {
    MergeBoard board(puzzle_of("8 3 3 8"));
    CHECK_FALSE(board.pick_operator(Operator::Add));
    CHECK(merge(board, 0, Operator::Divide, 1) == Pick::Merged);
    CHECK(board.position() == std::vector<Rational>{{8, 3}, 3, 8});
    CHECK(board.pick_card(0) == Pick::Refused);
    CHECK(merge(board, 2, Operator::Subtract, 1) == Pick::Merged);
    CHECK_FALSE(board.answer());
    CHECK(merge(board, 3, Operator::Divide, 1) == Pick::Solved);
    CHECK(board.answer() == "8/(3-8/3)");
}

TEST_CASE("The merge board shows its formula so far") {
    MergeBoard board(puzzle_of("1 2 3 5"));
    merge(board, 0, Operator::Add, 1);
    CHECK(board.text() == "1+2");
    merge(board, 2, Operator::Add, 3);
    board.pick_operator(Operator::Subtract);
    CHECK(board.text() == "1+2, 3+5-");
    board.pick_operator(Operator::Multiply);
    CHECK(board.text() == "1+2, (3+5)*");
}

TEST_CASE("A wrong merge stays to be undone, and division by zero is refused") {
    MergeBoard board(puzzle_of("3 3 4 8"));
    merge(board, 0, Operator::Subtract, 1);
    CHECK(merge(board, 2, Operator::Divide, 1) == Pick::DivideByZero);
    CHECK(board.waiting_operator() == Operator::Divide);
    CHECK(board.pick_card(3) == Pick::Merged);
    CHECK(merge(board, 3, Operator::Add, 1) == Pick::WrongValue);
    CHECK_FALSE(board.answer());
    CHECK_FALSE(board.pick_operator(Operator::Add));

    CHECK(board.undo());
    CHECK(board.position() == std::vector<Rational>{0, {1, 2}});
    board.clear();
    CHECK(board.position() == std::vector<Rational>{3, 3, 4, 8});
    CHECK_FALSE(board.undo());
}

TEST_CASE("Merging answers any hand in seven to nine picks") {
    Dealer dealer({}, 3);
    for (int round = 0; round < 200; ++round) {
        const Puzzle hand = dealer.deal({});
        INFO(to_text(hand.cards));
        MergeBoard board(hand);
        std::array<bool, most_cards> taken{};
        int picks = 0;
        build(appraise(hand.values())->easiest, board, taken, picks);
        REQUIRE((picks >= 7 && picks <= 9));
        REQUIRE(judge(hand, board.answer().value()).is_right());
    }
}

TEST_CASE("A formula takes two to five cards, and a paste loses the puzzle's own target") {
    const auto [cards, pasted] = GENERATE(
        table<const char*, const char*>({{"3 7", "3+7=10"}, {"2 3 5", "2+3+5 = 10"}, {"A 2 3 4 K", "K-4+3-2*A=10"}}));
    const Puzzle puzzle = puzzle_of(cards, {10});
    Formula formula(puzzle);
    formula.paste(pasted);
    CHECK(used_cards(formula, puzzle.cards.size()) == std::string(puzzle.cards.size(), 'x'));
    CHECK(formula.value() == Rational(10));
    CHECK(formula.text().find('=') == std::string::npos);
    formula.paste("=24");
    CHECK(formula.text().ends_with("=24"));
}

TEST_CASE("A formula has no value past a sign or a step that is forbidden") {
    Formula formula(puzzle_of("2 3 5", make_ten.goal));
    formula.type("3-2");
    CHECK(formula.value() == Rational(1));
    formula.type(GENERATE("*5", "-5"));
    CHECK_FALSE(formula.value());
}

TEST_CASE("The merge board refuses the signs and steps that are forbidden, and changes nothing") {
    MergeBoard board(puzzle_of("2 3 7", {2, signs_of("-/"), true}));
    board.pick_card(0);
    CHECK_FALSE(board.pick_operator(Operator::Add));
    CHECK(merge(board, 0, Operator::Subtract, 1) == Pick::Negative);
    board.pick_operator(Operator::Divide);
    CHECK(board.pick_card(1) == Pick::Fraction);
    CHECK(board.position() == std::vector<Rational>{2, 3, 7});
    board.clear();
    CHECK(merge(board, 2, Operator::Subtract, 1) == Pick::Merged);
    CHECK(merge(board, 1, Operator::Divide, 0) == Pick::Solved);
    CHECK(board.answer() == "(7-3)/2");
}

TEST_CASE("Merging answers the hands of any variant") {
    Dealer dealer(GENERATE(as<Variant>{}, make_ten, Variant{.cards = 2},
                           Variant{Deck::Digits, 5, {any_target, {}, true}}, Variant{.goal = {9, signs_of("-*")}}),
                  3);
    for (int round = 0; round < 20; ++round) {
        const Puzzle puzzle = dealer.deal({});
        INFO(to_text(puzzle.cards) << " to " << puzzle.goal().target);
        MergeBoard board(puzzle);
        std::array<bool, most_cards> taken{};
        int picks = 0;
        build(dealer.appraise(puzzle)->easiest, board, taken, picks);
        REQUIRE(board.is_finished());
        REQUIRE(judge(puzzle, board.answer().value()).is_right());
    }
}
