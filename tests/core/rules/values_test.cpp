#include "rules/card_list.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

#include <limits>

using namespace twentyfour;
using testing::hand_of;

TEST_CASE("Fractions are exact and in lowest terms") {
    CHECK(Rational(8) / (Rational(3) - Rational(8, 3)) == 24);
    CHECK(Rational(1, 6) + Rational(1, 3) == Rational(1, 2));
    CHECK(to_text(Rational(6, -4)) == "-3/2");
    CHECK(to_text(Rational(0, -4)) == "0");
    CHECK(Rational(-1, 2) < Rational(-1, 3));
}

TEST_CASE("Fractions refuse to overflow or to divide by zero") {
    const Rational huge(std::numeric_limits<std::int64_t>::max(), 1);
    CHECK_THROWS_AS(huge + 1, std::overflow_error);
    CHECK_THROWS_AS(-huge - 1, std::overflow_error);
    CHECK_THROWS_AS(huge * 2, std::overflow_error);
    CHECK_THROWS_AS(Rational(1, 2) / huge, std::overflow_error);
    CHECK_THROWS_AS(Rational(1) / 0, std::domain_error);
}

TEST_CASE("Each deck counts its faces in its own way") {
    const Hand hand = hand_of("A J Q K");
    CHECK(values_of(hand, Deck::Standard) == HandValues{1, 11, 12, 13});
    CHECK(values_of(hand, Deck::FacesTen) == HandValues{1, 10, 10, 10});
    CHECK(values_of(hand, Deck::FacesOne) == HandValues{1, 1, 1, 1});
    for (const Deck deck : all_decks) {
        CHECK(named<Deck>(name_of(deck)) == deck);
    }
    CHECK_FALSE(named<Deck>("tarot"));
}

TEST_CASE("A list of cards may be written in many ways") {
    const std::string text =
        GENERATE("A 5 K 10", "a 5, K；10", "1,5,13,10", " Ａ、５，ｋ\t１０\r", "A♥ 5♦ K♠\uFE0F 10♣");
    CHECK(to_text(hand_of(text)) == "A♠ 5♥ K♣ 10♦");
}

TEST_CASE("A number is a card only where the deck has one of that value") {
    using Operands = std::vector<Operand>;
    CHECK(std::get<Operands>(parse_operands("12 50", Deck::Standard)) == Operands{{12, Rank::Queen}, {50, {}}});
    CHECK(std::get<Operands>(parse_operands("12 Q", Deck::FacesTen)) == Operands{{12, {}}, {10, Rank::Queen}});
}

TEST_CASE("A bad list of cards says what is wrong") {
    using FaultKind = ListFault::Kind;
    const auto is_fault = [](const auto& read, FaultKind kind, std::string_view item, std::size_t count = 0) {
        const auto* fault = std::get_if<ListFault>(&read);
        return fault != nullptr && fault->kind == kind && fault->item == item && fault->count == count;
    };
    CHECK(is_fault(parse_operands("1 2 three", Deck::Standard), FaultKind::NotACard, "three"));
    CHECK(is_fault(parse_operands("1 -2", Deck::Standard), FaultKind::NotACard, "-2"));
    CHECK(is_fault(parse_operands("0 2", Deck::Standard), FaultKind::OutOfRange, "0"));
    CHECK(is_fault(parse_operands("1 4294967297", Deck::Standard), FaultKind::OutOfRange, "4294967297"));
    CHECK(is_fault(parse_operands("1 K", Deck::NoFaces), FaultKind::NotInDeck, "K"));
    CHECK(is_fault(parse_operands("", Deck::Standard), FaultKind::WrongCount, "", 0));
    CHECK(is_fault(parse_operands("1 2 3 4 5 6 7", Deck::Standard), FaultKind::WrongCount, "", 7));
    CHECK(is_fault(parse_hand("1 2 3", {}), FaultKind::NotAHand, "", 3));
    CHECK(is_fault(parse_hand("1 2 3 10", {Deck::Digits}), FaultKind::NotInDeck, "10"));
    CHECK(is_fault(parse_hand("1 2 3 4", {.cards = 5}), FaultKind::NotAHand, "", 4));
}

TEST_CASE("An expression is written with only the brackets it needs") {
    using enum Operator;
    const auto leaning_right = [](Operator outer, Operator inner) {
        return to_text(Expression(Expression(1), outer, {Expression(2), inner, Expression(3)}));
    };
    const auto leaning_left = [](Operator inner, Operator outer) {
        return to_text(Expression({Expression(1), inner, Expression(2)}, outer, Expression(3)));
    };
    CHECK(leaning_right(Add, Subtract) == "1+2-3");
    CHECK(leaning_right(Subtract, Add) == "1-(2+3)");
    CHECK(leaning_right(Subtract, Multiply) == "1-2*3");
    CHECK(leaning_right(Multiply, Add) == "1*(2+3)");
    CHECK(leaning_right(Multiply, Divide) == "1*2/3");
    CHECK(leaning_right(Divide, Multiply) == "1/(2*3)");
    CHECK(leaning_left(Subtract, Subtract) == "1-2-3");
    CHECK(leaning_left(Divide, Divide) == "1/2/3");
    CHECK(leaning_left(Add, Divide) == "(1+2)/3");
}

TEST_CASE("An expression gives its steps in working order, and holds six numbers") {
    using enum Operator;
    const Expression three(Expression(1), Add, Expression(2));
    const Expression product(three, Multiply, {Expression(9), Subtract, Expression(1)});
    CHECK(steps(product) == std::vector<Step>{{1, Add, 2, 3}, {9, Subtract, 1, 8}, {3, Multiply, 8, 24}});
    CHECK(product.left() == three);

    const Expression six(product, Divide, three);
    CHECK(evaluate(six) == Rational(8));
    CHECK_THROWS_AS(Expression(six, Add, Expression(1)), std::length_error);
}

TEST_CASE("A typed hand of five has no card twice") {
    CHECK(to_text(hand_of("5 5 2 3 5")) == "5♠ 5♥ 2♣ 3♦ 5♣");
}

TEST_CASE("Signs are read as they are typed, and there is always one") {
    CHECK(to_text(Signs{}) == "+-*/");
    CHECK(Signs::parse("÷ ×") == Signs{Operator::Multiply, Operator::Divide});
    CHECK(Signs::parse("＋、－，-") == Signs{Operator::Add, Operator::Subtract});
    for (const char* text : {"", " ,", "+^", "+2", "plus"}) {
        INFO(text);
        CHECK_FALSE(Signs::parse(text));
    }
    const Signs plus{Operator::Add};
    CHECK(plus.toggled(Operator::Add) == plus);
    CHECK(to_text(plus.toggled(Operator::Divide).toggled(Operator::Add)) == "/");
}

TEST_CASE("The sets of values account for every hand that a deck can deal") {
    const auto [deck, cards, hands] = GENERATE(table<Deck, std::size_t, std::size_t>({{Deck::Standard, 2, 1326},
                                                                                      {Deck::Digits, 3, 7140},
                                                                                      {Deck::FacesTen, 4, 270'725},
                                                                                      {Deck::Standard, 5, 2'598'960}}));
    std::size_t ways = 0;
    for (const ValueSetOdds& set : value_sets_of(deck, cards)) {
        ways += set.ways;
    }
    CHECK(ways == hands);
}
