#pragma once

#include "coach/hand_record.hpp"
#include "journey/course.hpp"

namespace twentyfour {

inline constexpr int stars_of_a_stop = 3;

/// What the hands of a finished stop earn: one star for finishing, two if no hint was taken and no
/// hand given up, and three if every answer was also right at the first try.
int stars_for(std::span<const HandRecord> hands);

/// How far one player has come. Stars are never lost.
struct JourneyProgress {
    /// The chapters from which a newcomer may begin.
    static constexpr std::array beginnings{1, 3, 5};

    using ChapterStars = std::array<std::uint8_t, stops_in_chapter>;

    /// 0 until they have chosen.
    int first_chapter = 0;
    std::array<ChapterStars, chapter_count> stars{};

    [[nodiscard]] int stars_at(StopId stop) const { return stars.at(stop.chapter - 1).at(stop.number - 1); }
    [[nodiscard]] int total_stars() const;
    [[nodiscard]] bool has_won(int chapter) const { return stars_at({chapter, stops_in_chapter}) > 0; }
    /// The last that is open.
    [[nodiscard]] int furthest_chapter() const;
    /// In that chapter the stops open one by one, but its duel is open at once, so that it can be skipped.
    [[nodiscard]] bool is_open(StopId stop) const;
    /// After the last duel, it is the first of the stops that have the fewest stars.
    [[nodiscard]] StopId next_stop() const;

    void award(StopId stop, int earned);

    friend bool operator==(const JourneyProgress&, const JourneyProgress&) = default;
};

} // namespace twentyfour
