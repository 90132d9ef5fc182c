#include "journey/course_reader.hpp"

#include "journey/fields.hpp"
#include "judge/judge.hpp"
#include "rules/card_list.hpp"

namespace twentyfour {
namespace {

constexpr int highest_card = static_cast<int>(Rank::King);
constexpr int highest_pip_card = static_cast<int>(Rank::Ten);

std::vector<Operator> read_signs(Fields& fields, const std::string& name) {
    return fields.has(name) ? fields.known(name, Signs::parse).list() : std::vector<Operator>{};
}

Idea read_idea(Fields& fields) {
    const std::vector<Operator> last = read_signs(fields, "last");
    fields.require(last.size() <= 1, "\"last\" must be one sign");
    return {.with = read_signs(fields, "with"),
            .without = read_signs(fields, "without"),
            .last = last.empty() ? std::nullopt : std::optional(last.front()),
            .techniques = fields.has("techniques") ? fields.names<Technique>("techniques") : std::vector<Technique>{},
            .has_ready_card = fields.flag("ready_card"),
            .has_brackets = fields.flag("brackets"),
            .highest_step = fields.number("highest_step", {1, 9999}, Idea{}.highest_step)};
}

/// `like` has the variant, the style and the remark that hold unless the fields say otherwise.
TaughtHand read_hand(Fields& fields, TaughtHand like) {
    TaughtHand hand = std::move(like);
    hand.is_example = fields.has("show");
    const std::string way = fields.text(hand.is_example ? "show" : "guide");
    if (fields.has("say") || hand.remark.empty()) {
        hand.remark = fields.words("say");
    }
    hand.style = fields.has("answer") ? fields.known("answer", named<AnswerStyle>) : hand.style;

    std::string numbers = way;
    std::ranges::replace_if(
        numbers, [](char byte) { return byte < '0' || byte > '9'; }, ' ');
    const auto cards = parse_hand(fields.has("cards") ? fields.text("cards") : numbers, hand.puzzle.variant);
    fields.require(std::holds_alternative<Hand>(cards),
                   fmt::format("\"{}\" needs {} cards of this deck", way, hand.puzzle.variant.cards));
    hand.puzzle.cards = std::get<Hand>(cards);

    if (int& target = hand.puzzle.variant.goal.target; target == any_target) {
        const Rational value = value_so_far(hand.puzzle, way).value_or(1);
        target = static_cast<int>(std::clamp<std::int64_t>(value.numerator(), 1, highest_target));
    }
    const Verdict verdict = judge(hand.puzzle, way);
    fields.require(verdict.is_right(), fmt::format("\"{}\" is not a right answer by these rules", way));
    hand.way = verdict.value ? std::optional(way_of(hand.puzzle, way)) : std::nullopt;
    return hand;
}

Lesson read_lesson(Fields& fields, const std::string& name, const TaughtHand& like = {}) {
    return fields.objects(name, name + " hand", [&](Fields& hand) { return read_hand(hand, like); });
}

void read_hands(Fields& fields, Stop& stop) {
    stop.card_values = fields.range("values", {1, highest_card});
    stop.has_court_card = fields.flag("court_card").value_or(false);
    stop.targets = fields.range("target", {1, highest_target});
    stop.variant = {stop.card_values.highest > highest_pip_card ? Deck::Standard : Deck::NoFaces,
                    static_cast<std::size_t>(fields.number("cards", {fewest_cards, most_cards})),
                    {stop.targets.lowest == stop.targets.highest ? stop.targets.lowest : any_target,
                     fields.known("signs", Signs::parse), !fields.flag("fractions").value_or(false)}};
    if (fields.has("level")) {
        stop.levels = fields.range("level", {1, practice_levels});
        fields.require(stop.variant.is_standard(),
                       "only four cards to 24, with every sign and fractions, have a level");
    }
    stop.idea = fields.has("way") ? fields.object("way", read_idea) : Idea{};
}

Stop read_stop(Fields& fields) {
    Stop stop{.name = fields.words("name")};
    read_hands(fields, stop);
    stop.style = fields.has("answer") ? std::optional(fields.known("answer", named<AnswerStyle>)) : std::nullopt;
    if (fields.has("lesson")) {
        stop.lesson = read_lesson(fields, "lesson",
                                  {.remark = fields.words("idea"),
                                   .puzzle = {.variant = stop.variant},
                                   .style = stop.style.value_or(AnswerStyle::Merge)});
    }
    if (fields.has("rival")) {
        stop.treasure = fields.known("rival", [](std::string_view name) {
            const std::optional<Avatar> face = named<Avatar>(name);
            return face && !is_free(*face) ? face : std::nullopt;
        });
        stop.rival = Rival{fields.number("rival_seconds", {5, 600})};
        stop.hands = 2 * Rival::points_to_win - 1;
        return stop;
    }
    stop.hands = fields.number("hands", {1, 10}, stop.hands);
    stop.unsolvable_hands = fields.number("no_solution", {0, stop.hands - 1}, 0);
    stop.seconds = fields.number("seconds", {5, 600}, 0);
    stop.treasure = fields.has("gift") ? std::optional(fields.known("gift", treasure_named)) : std::nullopt;
    return stop;
}

Chapter read_chapter(Fields& fields) {
    Chapter chapter{fields.words("name"), fields.words("teaches"), fields.text("scenery"),
                    fields.objects("stops", "stop", read_stop)};
    fields.require(chapter.stops.size() == stops_in_chapter, fmt::format("it must have {} stops", stops_in_chapter));
    for (const Stop& stop : chapter.stops) {
        fields.require(stop.rival.has_value() == (&stop == &chapter.stops.back()),
                       "its last stop, and no other, must have a \"rival\"");
    }
    return chapter;
}

std::map<Technique, Lesson> read_techniques(Fields& fields) {
    std::map<Technique, Lesson> lessons;
    for (const Technique technique : all_techniques) {
        const std::string name(name_of(technique));
        const Lesson& lesson = lessons[technique] = read_lesson(fields, name);
        fields.require(lesson.front().is_example, fmt::format("{} must begin with \"show\"", name));
        for (const TaughtHand& hand : lesson) {
            fields.require(hand.way && technique_of(*hand.way) == technique,
                           fmt::format("a hand of {} has another technique", name));
        }
    }
    return lessons;
}

} // namespace

Course read_course(const std::function<std::string(const std::string& file)>& text_of,
                   std::span<const std::string_view> languages) {
    const auto read_file = [&](const std::string& file, auto read) {
        try {
            const nlohmann::json json = nlohmann::json::parse(text_of(file));
            return Fields(json, file, languages).read_all(read);
        } catch (const nlohmann::json::exception& error) {
            throw std::runtime_error(fmt::format("{}: it is not JSON ({}).", file, error.what()));
        }
    };
    Course course{.first_lesson =
                      read_file("lesson.json", [](Fields& fields) { return read_lesson(fields, "lesson"); }),
                  .techniques = read_file("techniques.json", read_techniques)};
    for (int chapter = 1; chapter <= chapter_count; ++chapter) {
        course.chapters.push_back(read_file(fmt::format("chapter-{}.json", chapter), read_chapter));
    }
    return course;
}

} // namespace twentyfour
