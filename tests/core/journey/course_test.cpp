#include "core/journey/shipped_course.hpp"
#include "journey/stop_dealer.hpp"
#include "judge/judge.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

#include <fmt/format.h>

#include <set>

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

/// What the worked examples have shown, up to some stop. It knows nothing of the rules by which hands are dealt.
struct Taught {
    std::set<Operator> signs;
    std::set<Technique> techniques;
    std::size_t cards = 0;
    bool court_cards = false;
    bool fractions = false;
    bool no_solution = false;
    bool formulas = false;

    void take_in(const TaughtHand& hand) {
        cards = std::max(cards, hand.puzzle.cards.size());
        court_cards = court_cards || std::ranges::max(hand.puzzle.values()) > 10;
        no_solution = no_solution || !hand.way;
        formulas = formulas || hand.style == AnswerStyle::Formula;
        for (const Step& step : hand.way ? steps(*hand.way) : std::vector<Step>{}) {
            signs.insert(step.op);
            fractions = fractions || !step.result.is_whole();
        }
        if (hand.way && hand.puzzle.goal().target == standard_target) {
            techniques.insert(technique_of(*hand.way));
        }
    }

    void check(const Puzzle& puzzle, const std::optional<Appraisal>& shown) const {
        CHECK(puzzle.cards.size() <= cards);
        CHECK((court_cards || std::ranges::max(puzzle.values()) <= 10));
        if (!shown) {
            CHECK(no_solution);
            CHECK_FALSE(is_solvable(puzzle.values(), {puzzle.goal().target}));
            return;
        }
        CHECK(judge(puzzle, to_text(shown->easiest)).is_right());
        for (const Step& step : steps(shown->easiest)) {
            CHECK((signs.contains(step.op) && step.result > 0 && (fractions || step.result.is_whole())));
        }
        // Adding and taking away is a technique only in name.
        CHECK((!shown->technique || shown->technique == Technique::AllAdded || techniques.contains(*shown->technique)));
    }
};

std::string place_of(StopId id) {
    return fmt::format("chapter-{}.json, stop {}", id.chapter, id.number);
}

/// Whether some signs that are plainer than those of `way` would have done.
bool has_a_plainer_way(const Puzzle& puzzle, const Expression& way) {
    const std::vector<Step> working = steps(way);
    const Operator hardest = std::ranges::max(working, {}, &Step::op).op;
    const bool has_fraction = std::ranges::any_of(working, [](const Step& step) { return !step.result.is_whole(); });
    const auto plainer = std::string_view("+-*/").substr(0, has_fraction ? 4 : static_cast<std::size_t>(hardest));
    return !plainer.empty() && is_solvable(puzzle.values(), {puzzle.goal().target, signs_of(plainer), true});
}

} // namespace

TEST_CASE("Every hand that a stop deals takes only what has been taught, and its plainest way is the stop's idea") {
    Taught taught;
    for (const StopId id : all_stops()) {
        INFO(place_of(id));
        const Stop& stop = shipped_course().stop(id);
        for (const TaughtHand& hand : stop.lesson) {
            taught.take_in(hand);
        }
        CHECK((taught.formulas || stop.style == AnswerStyle::Merge));
        CHECK((stop.seconds == 0 || id.chapter == chapter_count));
        // Where hands are rare, each seed looks at them all, and takes long over it.
        for (std::uint64_t seed = 0; seed < (id.chapter < 7 ? 25U : 4U); ++seed) {
            GameSetup setup = stop_setup(stop, id, seed);
            REQUIRE(std::ssize(setup.deal) == stop.hands);
            std::vector<Puzzle> hands = setup.deal;
            hands.insert(hands.end(), setup.easier.begin(), setup.easier.end());
            // The ways that the game itself would show.
            Game game({.mode = Mode::Journey, .seconds = 0, .deal = hands});
            for (const Puzzle& puzzle : hands) {
                INFO(to_text(puzzle.cards) << " to " << puzzle.goal().target);
                taught.check(puzzle, game.appraisal());
                if (game.appraisal()) {
                    CHECK(stop.idea.fits(game.appraisal()->easiest));
                    CHECK_FALSE(has_a_plainer_way(puzzle, game.appraisal()->easiest));
                }
                play_hand(game, command::Submit{right_answer(game)});
            }
            CHECK(std::ranges::count(game.history(), Outcome::RightClaim, &HandRecord::outcome) ==
                  stop.unsolvable_hands);
        }
    }
}

TEST_CASE("A stop's lesson is an example and then a guided hand, both of its own kind") {
    for (const StopId id : all_stops()) {
        INFO(place_of(id));
        const Stop& stop = shipped_course().stop(id);
        for (const TaughtHand& hand : stop.lesson) {
            CHECK(hand.is_example == (&hand == &stop.lesson.front()));
            CHECK((!hand.way || stop.idea.fits(*hand.way)));
            CHECK(stop.targets.has(hand.puzzle.goal().target));
            CHECK(stop.card_values.has(std::ranges::max(hand.puzzle.values())));
        }
    }
}

TEST_CASE("A stop has hands enough to be fresh") {
    for (const StopId id : all_stops()) {
        std::set<std::pair<HandValues, int>> different;
        for (const Puzzle& puzzle : deal_stop(shipped_course().stop(id), 10, 1)) {
            different.emplace(sorted_values_of(puzzle.cards, puzzle.variant.deck), puzzle.goal().target);
        }
        INFO(place_of(id));
        // Two cards can make 24 in only two ways.
        CHECK(std::ssize(different) >= (id == StopId{3, 3} ? 2 : shipped_course().stop(id).hands));
    }
}

TEST_CASE("An idea takes the ways that it describes, and no others") {
    const auto fits = [](const Idea& idea, const char* cards, const char* way, int target = standard_target) {
        return idea.fits(way_of(puzzle_of(cards, {target}), way));
    };
    const Idea pairs{.techniques = {Technique::ThreeTimesEight}, .has_ready_card = false};
    CHECK(fits(pairs, "1 2 3 5", "(1+2)*(3+5)"));
    CHECK_FALSE(fits(pairs, "1 2 3 5", "(1+2+5)*3"));
    CHECK_FALSE(fits(pairs, "1 3 2 8", "(1+3)*(8-2)"));
    const Idea small{.with = {Operator::Subtract}, .without = {Operator::Multiply}, .highest_step = 10};
    CHECK(fits(small, "9 8 7", "9-7+8", 10));
    CHECK_FALSE(fits(small, "9 8 7", "9+8-7", 10));
    CHECK_FALSE(fits(small, "2 3 5", "2+3+5", 10));
    CHECK_FALSE(fits(small, "3 1 5", "(3-1)*5", 10));
    CHECK_FALSE(fits(small, "3 3 10", "3-3+10", 10));
    CHECK_FALSE(fits({.has_brackets = true}, "4 5 4", "4*5+4"));
    CHECK_FALSE(fits({.last = Operator::Divide}, "4 5 4", "4*5+4"));
}

TEST_CASE("Every treasure but the three opponents' faces is given at one stop, and every chapter has its paintings") {
    std::set<Treasure> given;
    for (const StopId id : all_stops()) {
        const std::optional<Treasure>& treasure = shipped_course().stop(id).treasure;
        CHECK((!treasure || (!is_free(*treasure) && given.insert(*treasure).second)));
    }
    CHECK(given.size() ==
          names_of<Avatar>.size() - animal_count - 3 + names_of<CardBack>.size() + names_of<Cloth>.size() - 2);
    for (const Chapter& chapter : shipped_course().chapters) {
        for (const char* shape : {"wide", "tall"}) {
            const auto file = assets() / "sprites/scenery" / fmt::format("{}-{}.svg", chapter.scenery, shape);
            INFO(file);
            CHECK(std::filesystem::exists(file));
        }
    }
}

TEST_CASE("A faulty file is refused with its name, the place and the cause") {
    const auto [file, from, to, complaint] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"chapter-1.json", R"("hands": 4)", R"("hand": 4)", R"(, stop 1: "hand" has no meaning here.)"},
        {"chapter-1.json", R"("cards": 3)", R"("cards": 6)", R"(, stop 4: "cards" must be from 2 to 5.)"},
        {"chapter-1.json", R"("cards": 3)", R"("cards": 2.5)", R"(, stop 4: "cards" must be from 2 to 5.)"},
        {"chapter-1.json", R"("1-7")", R"("7-1")", R"(, stop 2: "values" must be from 1 to 13.)"},
        {"chapter-1.json", R"("1-7")", R"("1 to 7")", R"(, stop 2: "values" must be from 1 to 13.)"},
        {"chapter-1.json", R"("signs": "+",)", "", R"(, stop 1: "signs" is missing.)"},
        {"chapter-1.json", R"("5-2")", R"("5*2")",
         R"(, stop 2, lesson hand 1: "5*2" is not a right answer by these rules.)"},
        {"chapter-1.json", R"("5-2")", R"("5-2-1")", R"(, stop 2, lesson hand 1: "5-2-1" needs 2 cards of this deck.)"},
        {"chapter-1.json", R"("shepherd")", R"("panda")", R"(, stop 8: "rival" cannot be "panda".)"},
        {"chapter-2.json", R"(, "zh": "超过十")", "", R"(, stop 1, name: "zh" is missing.)"},
        {"chapter-3.json", R"(["four_times_six"])", R"(["4x6"])", R"(, stop 5, way: "techniques" cannot be "4x6".)"},
        {"chapter-4.json", "true", R"("yes")", R"(, stop 1, way: "ready_card" must be true or false.)"},
        {"chapter-5.json", "]\n}", "}", ": it is not JSON"},
        {"chapter-8.json", R"("fractions": true,)", "", ", stop 1: only four cards to 24"},
        {"techniques.json", "(1+2)*(3+5)", "(1+3)*(8-2)", ": a hand of three_times_eight has another technique."},
    }));
    const auto spoil = [&, name = file, old = from, other = to](const std::string& read, std::string& text) {
        if (read == name) {
            text.replace(text.find(old), old.size(), other);
        }
    };
    CHECK_THROWS_WITH(course_with(spoil), Catch::Matchers::StartsWith(file + complaint));
}

TEST_CASE("A stop that no hand suits says so") {
    Stop stop = shipped_course().stop({1, 1});
    stop.targets = {50, 50};
    CHECK_THROWS_WITH(deal_stop(stop, 1, 0), R"(No hand suits the stop "Put two together".)");
}
