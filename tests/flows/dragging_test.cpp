#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/moves.hpp"
#include "table/formula_strip.hpp"

#include <SDL.h>
#include <fmt/format.h>

using namespace twentyfour;
using namespace twentyfour::testing;
using engine::Point;

namespace {

struct Fingers : Driver {
    using Driver::Driver;

    static std::string card(std::size_t index) { return fmt::format("card.{}", index); }
    Point middle_of(std::string_view id) const { return control(id).bounds.center(); }
    Point end_of_bar() const { return engine::Rect(control("formula").bounds).cut_right(16).center(); }
    Point start_of_bar() const { return engine::Rect(control("formula").bounds).cut_left(16).center(); }
    std::string written() const { return control("formula").description; }

    /// Gives the place that `part` ends in.
    std::size_t merge(const Expression& part, std::vector<int>& unused, bool by_dragging) {
        if (part.is_number()) {
            const auto found = std::ranges::find(unused, part.number());
            *found = 0;
            return static_cast<std::size_t>(found - unused.begin());
        }
        const std::size_t left = merge(part.left(), unused, by_dragging);
        const std::size_t right = merge(part.right(), unused, by_dragging);
        wait(0.6);
        if (!by_dragging) {
            for (const std::string& id : {card(left), operator_icon(part.op()), card(right)}) {
                touch(id);
            }
            return right;
        }
        drag(card(left), middle_of(card(right)));
        wait(0.3);
        if (part.op() == Operator::Divide && *evaluate(part.left()) < *evaluate(part.right())) {
            touch("pair.swap");
        }
        touch("pair." + operator_icon(part.op()));
        return right;
    }

    void drag_formula(std::string_view answer, bool by_finger) {
        const std::map<char, std::string> tiles{{'+', "plus"},   {'-', "minus"}, {'*', "times"},
                                                {'/', "divide"}, {'(', "open"},  {')', "close"}};
        std::vector<int> unused = cards();
        for (std::size_t length = 1; !answer.empty(); answer.remove_prefix(std::exchange(length, 1))) {
            if (tiles.contains(answer.front())) {
                drag(tiles.at(answer.front()), end_of_bar(), by_finger);
            } else {
                drag(card(merge(Expression(std::stoi(std::string(answer), &length)), unused, true)), end_of_bar(),
                     by_finger);
            }
        }
    }
};

struct Baize : Fingers {
    Baize() : Fingers({.deal = "9 3 6 4, 3 3 8 8"}) {
        resize({1280, 720});
        start_classic(*this);
    }
};

} // namespace

TEST_CASE("A whole game can be played from the title by taps alone, and by dragging cards onto each other") {
    const bool by_dragging = GENERATE(false, true);
    Fingers fingers({.deal = "9 3 6 4, 3 3 8 8, 1 5 5 5, Q Q K K, 4 4 10 10"});
    fingers.resize(GENERATE(engine::PixelSize{360, 640}, engine::PixelSize{844, 390}, engine::PixelSize{1280, 720}));
    fingers.wait(0.6);
    fingers.touch("new_game");
    fingers.wait(0.6);
    fingers.touch("start");
    for (int hand = 0; hand < 5; ++hand) {
        fingers.wait_for("card.0");
        std::vector<int> unused = fingers.cards();
        fingers.merge(first_solution(unused).value(), unused, by_dragging);
    }
    fingers.wait_for("hero_board");
    CHECK(fingers.sees_exactly("5 / 5"));
    CHECK(fingers.sees_exactly("A perfect game!"));
}

TEST_CASE_METHOD(Baize, "A whole game can be played by dragging cards and signs into the formula") {
    const bool by_finger = GENERATE(false, true);
    for (const char* answer : {"(9-6+3)*4", "8/(3-8/3)"}) {
        drag_formula(answer, by_finger);
        CHECK(written() == answer);
        click("equals");
        wait(1.1);
        await_cards(*this);
    }
    CHECK(sees_exactly("2 / 2"));
}

TEST_CASE_METHOD(Baize, "What is dragged goes into the gap where it is dropped, and replaces nothing on its way") {
    type("3+6+");
    drag("times", start_of_bar());
    drag("card.0", start_of_bar());
    CHECK(written() == "9*3+6+");
    click("card.3");
    CHECK(written() == "9*3+6+4");
}

TEST_CASE_METHOD(Baize, "A card that is dropped on another borrows Merge for one hand, with the larger first") {
    drag("card.2", middle_of("card.0"), false);
    CHECK(sees("9\n6\n"));
    SECTION("by a sign beside them") {
        click("pair.minus");
    }
    SECTION("by the usual tile") {
        click("minus");
    }
    SECTION("by its key") {
        type("-");
    }
    CHECK(control("card.0").description == "3");
    CHECK(sees_exactly("= 3"));
    type("+3*4");
    wait(1.1);
    await_cards(*this);
    CHECK(has("equals"));
    CHECK(context().preferences().answer_style == AnswerStyle::Formula);
}

TEST_CASE_METHOD(Baize, "A sign that pops up where the drag began can be pressed at once") {
    resize({390, 844});
    const Point onto = middle_of("card.0");
    drag("card.2", onto);
    const Point sign = middle_of("pair.plus");
    click("undo");
    REQUIRE(control("card.2").bounds.contains(sign));
    wait(0.6);
    touch(SDL_FINGERDOWN, sign);
    touch(SDL_FINGERMOTION, onto, 0, 0.25);
    touch(SDL_FINGERUP, onto);
    touch(SDL_FINGERDOWN, sign);
    touch(SDL_FINGERUP, sign);
    CHECK(control("card.0").description == "15");
}

TEST_CASE_METHOD(Baize, "A pair joins a formula that has been begun, in brackets") {
    type("4*");
    drag("card.2", middle_of("card.0"));
    touch("pair.minus");
    CHECK(written() == "4*(9-6)");
}

TEST_CASE_METHOD(Baize, "A pair is parted by a press elsewhere or by taking back, and loses nothing") {
    press(SDLK_F2);
    type("9+3*");
    drag("card.2", middle_of("card.3"));
    CHECK(written() == "(9+3)*");
    SECTION("elsewhere") {
        click_at({20, 300});
    }
    SECTION("taking back") {
        click("undo");
    }
    CHECK_FALSE(has("pair.plus"));
    CHECK(written() == "(9+3)*");
    CHECK(control("card.2").enabled);
}

TEST_CASE_METHOD(Baize, "A step that cannot be taken leaves the pair waiting for another sign") {
    pass_hand(*this);
    drag("card.0", middle_of("card.1"));
    touch("pair.minus");
    wait(0.6);
    drag("card.2", middle_of("card.1"));
    touch("pair.divide");
    CHECK(sees("divides by zero"));
    touch("pair.plus");
    CHECK(control("card.1").description == "8");
}

TEST_CASE_METHOD(Baize, "A drag that ends on nothing changes nothing, but a tap that slides is still a tap") {
    drag("card.0", {20, 300});
    drag("plus", {20, 700});
    CHECK(written().empty());

    const Point from = middle_of("card.0");
    wait(0.6);
    touch(SDL_FINGERDOWN, from);
    touch(SDL_FINGERMOTION, from + Point{-160, 0});
    touch(SDL_FINGERUP, from + Point{-160, 0});
    drag("plus", middle_of("plus") + Point{25, 5});
    drag("card.1", middle_of("card.1") + Point{60, 30});
    CHECK(written() == "9+3");
}

TEST_CASE_METHOD(Baize, "A sign can be dropped on a card") {
    press(SDLK_F2);
    drag("minus", middle_of("card.0"));
    CHECK(written() == "9-");
    drag("plus", middle_of("card.1"));
    CHECK(control("card.1").description == "12");
}

TEST_CASE_METHOD(Baize, "A drag that outlasts its hand does nothing to the next") {
    const Point onto = middle_of("card.1");
    carry("card.0", onto);
    SECTION("time runs out") {
        wait_for("next");
        press(SDLK_RETURN);
    }
    SECTION("it is passed") {
        pass_hand(*this);
    }
    await_cards(*this);
    touch(SDL_FINGERUP, onto);
    CHECK(cards() == std::vector{3, 3, 8, 8});
    CHECK_FALSE(has("pair.plus"));
    CHECK(written().empty());
}

TEST_CASE_METHOD(Baize, "A pair is never joined to a formula without a sign") {
    const std::string begun = GENERATE("9-6", "(9-6)");
    type(begun);
    drag("card.1", middle_of("card.3"));
    CHECK(sees("Choose a sign first"));
    CHECK_FALSE(has("pair.plus"));
    CHECK(written() == begun);
}
