#include "journey/course.hpp"

namespace twentyfour {
namespace {

/// Such a step teaches nothing, unless making a 1 is the lesson.
bool changes_nothing(const Step& step) {
    return step.result == 0 || (!is_additive(step.op) && (step.left == 1 || step.right == 1) && step.result.is_whole());
}

} // namespace

std::vector<StopId> all_stops() {
    std::vector<StopId> stops;
    for (int chapter = 1; chapter <= chapter_count; ++chapter) {
        for (int number = 1; number <= stops_in_chapter; ++number) {
            stops.push_back({chapter, number});
        }
    }
    return stops;
}

bool Idea::fits(const Expression& way) const {
    const std::vector<Step> working = steps(way);
    const auto uses = [&](Operator op) { return std::ranges::count(working, op, &Step::op) > 0; };
    const auto allows = [&](Technique technique) { return std::ranges::count(techniques, technique) > 0; };
    const auto is_as_wanted = [](const auto& wanted, auto found) { return wanted.value_or(found) == found; };
    const Technique technique = technique_of(way);
    return std::ranges::all_of(with, uses) && std::ranges::none_of(without, uses) && is_as_wanted(last, way.op()) &&
           (techniques.empty() || allows(technique)) &&
           ((technique == Technique::MakingOne && allows(technique)) ||
            std::ranges::none_of(working, changes_nothing)) &&
           is_as_wanted(has_ready_card, way.left().is_number() || way.right().is_number()) &&
           is_as_wanted(has_brackets, to_text(way).find('(') != std::string::npos) &&
           std::ranges::all_of(working, [&](const Step& step) { return step.result <= highest_step; });
}

} // namespace twentyfour
