#pragma once

#include "journey/treasures.hpp"
#include "play/setup.hpp"

#include <limits>
#include <map>

// All that the game teaches, as assets/journey describes it. docs/journey.md has the format.

namespace twentyfour {

inline constexpr int chapter_count = 8;
/// The last is a duel.
inline constexpr int stops_in_chapter = 8;

/// In the order of the road.
std::vector<StopId> all_stops();

/// One text in every language, by its code.
using Words = std::map<std::string, std::string, std::less<>>;

/// A hand that is played for the learner, or with them.
struct TaughtHand {
    Words remark;
    Puzzle puzzle;
    /// Empty if the answer is "No solution".
    std::optional<Expression> way;
    AnswerStyle style = AnswerStyle::Merge;
    /// It plays itself. Otherwise a finger points at each next tap.
    bool is_example = false;
};
using Lesson = std::vector<TaughtHand>;

struct Range {
    int lowest = 0;
    int highest = std::numeric_limits<int>::max();

    [[nodiscard]] bool has(int number) const { return lowest <= number && number <= highest; }
};

/// What the plainest way of a stop's hands must be like. Whatever is left empty may be anything.
struct Idea {
    std::vector<Operator> with;
    std::vector<Operator> without;
    std::optional<Operator> last;
    std::vector<Technique> techniques; ///< Any one of them.
    /// Whether one side of the last step is a card as it was dealt.
    std::optional<bool> has_ready_card;
    std::optional<bool> has_brackets;
    int highest_step = std::numeric_limits<int>::max();

    [[nodiscard]] bool fits(const Expression& way) const;
};

struct Stop {
    Words name;
    /// Its target is `any_target` unless `targets` has only one.
    Variant variant;
    Range card_values;
    bool has_court_card = false;
    Range targets;
    std::optional<Range> levels;
    Idea idea;

    int hands = 5;
    int unsolvable_hands = 0; ///< Among those.
    int seconds = 0;          ///< For each hand; 0 for no clock.
    /// Empty for the player's own.
    std::optional<AnswerStyle> style;
    Lesson lesson;
    std::optional<Rival> rival;
    /// For finishing it. A rival's is their own face.
    std::optional<Treasure> treasure;
};

struct Chapter {
    Words name;
    Words teaches;
    std::string scenery;
    std::vector<Stop> stops;

    [[nodiscard]] Avatar rival() const { return std::get<Avatar>(stops.back().treasure.value()); }
};

struct Course {
    std::vector<Chapter> chapters;
    /// The one-minute lesson.
    Lesson first_lesson;
    /// Each begins with a worked example.
    std::map<Technique, Lesson> techniques;

    [[nodiscard]] const Chapter& chapter(int number) const { return chapters.at(number - 1); }
    [[nodiscard]] const Stop& stop(StopId id) const { return chapter(id.chapter).stops.at(id.number - 1); }
    /// That stop, or else the latest before it in its chapter, that has a lesson.
    [[nodiscard]] std::optional<StopId> lesson_for(StopId id) const {
        while (id.number > 0 && stop(id).lesson.empty()) {
            --id.number;
        }
        return id.number > 0 ? std::optional(id) : std::nullopt;
    }
    [[nodiscard]] const Expression& example_of(Technique technique) const {
        return techniques.at(technique).front().way.value();
    }
};

} // namespace twentyfour
