#include "journey/journey_progress.hpp"

#include <numeric>

namespace twentyfour {

int stars_for(std::span<const HandRecord> hands) {
    if (std::ranges::all_of(hands, is_unaided_success)) {
        return stars_of_a_stop;
    }
    const auto was_helped = [](const HandRecord& hand) {
        return hand.hints > 0 || (!is_right(hand.outcome) && hand.outcome != Outcome::TimedOut);
    };
    return std::ranges::any_of(hands, was_helped) ? 1 : 2;
}

int JourneyProgress::total_stars() const {
    int total = 0;
    for (const ChapterStars& chapter : stars) {
        total = std::accumulate(chapter.begin(), chapter.end(), total);
    }
    return total;
}

int JourneyProgress::furthest_chapter() const {
    int chapter = chapter_count;
    while (chapter > std::max(first_chapter, 1) && !has_won(chapter - 1)) {
        --chapter;
    }
    return chapter;
}

bool JourneyProgress::is_open(StopId stop) const {
    if (stop.chapter != furthest_chapter()) {
        return stop.chapter < furthest_chapter();
    }
    return stop.number == 1 || stop.number == stops_in_chapter || has_won(stop.chapter) ||
           stars_at({stop.chapter, stop.number - 1}) > 0;
}

StopId JourneyProgress::next_stop() const {
    const auto weakest_in = [&](int chapter) {
        const ChapterStars& row = stars.at(chapter - 1);
        return StopId{chapter, 1 + static_cast<int>(std::ranges::min_element(row) - row.begin())};
    };
    StopId next = weakest_in(furthest_chapter());
    for (int chapter = chapter_count; has_won(chapter_count) && chapter >= 1; --chapter) {
        // The chapters before the player's first are too easy for them, and come last of all.
        const bool may_go_back =
            chapter >= first_chapter || stars_at(next) == stars_of_a_stop || next.chapter < first_chapter;
        next = may_go_back && stars_at(weakest_in(chapter)) <= stars_at(next) ? weakest_in(chapter) : next;
    }
    return next;
}

void JourneyProgress::award(StopId stop, int earned) {
    stars.at(stop.chapter - 1).at(stop.number - 1) = static_cast<std::uint8_t>(std::max(stars_at(stop), earned));
}

} // namespace twentyfour
