#pragma once

#include "scenes/context.hpp"
#include "ui/theme.hpp"

// The panels of Progress. Each is drawn in as `grown` goes from 0 to 1.

namespace twentyfour {

/// For times, beside the gold of everything else.
inline constexpr Color mint = engine::opaque(0x7fe0c3);

/// An axis that runs between round figures.
struct Axis {
    int lowest = 0;
    int step = 1;
    int steps = 1;

    int highest() const { return lowest + step * steps; }
};

/// The finest axis of at most five steps, each 1, 2 or 5 times a power of ten, that takes in `low` to `high`.
Axis axis_for(double low, double high);

struct LineChart {
    std::string title;
    /// The latest value, in words.
    std::string figure;
    /// What to do next, while there are too few points for a line.
    std::string advice;
    std::span<const ChartPoint> points;
    Color color;
    bool starts_at_zero = false;
};

/// The points are spaced by hands played, so that a holiday leaves no gap, and dated along the bottom.
void add_line_chart(Page& page, const Context& context, const Rect& area, const LineChart& chart, float grown);

/// The one that is solved least often, and of two such the more played. Empty if none has been missed.
std::optional<Technique> weakest_of(std::span<const TechniqueAccuracy> techniques);

/// A bar and a mean time for each of `techniques`, and a word on how many others there are.
void add_technique_chart(Page& page, const Context& context, const Rect& area,
                         std::span<const TechniqueAccuracy> techniques, float grown);

/// For a beginner, who has too little to chart.
void add_gains(Page& page, const Context& context, const Rect& area, const Preferences& player, int right_answers);

/// A ring that closes as all the solvable hands are solved.
void add_collection_chart(Page& page, const Context& context, const Rect& area, int solved);

} // namespace twentyfour
