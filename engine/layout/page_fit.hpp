#pragma once

#include "base/geometry.hpp"

namespace engine {

/// The kinds of page, with their sizes in layout units.
enum class Shape {
    Wide,   ///< A computer or a tablet on its side: 1,080 to 1,440 by 810.
    Low,    ///< A phone on its side, or a small window: 850 to 1,100 by 480 to 640.
    Upright ///< 480 to 660 by 850 to 1,100.
};

struct Screen {
    PixelSize size;
    /// Pixels to the point.
    float density = 1;
    bool is_touched = false;

    friend bool operator==(const Screen&, const Screen&) = default;
};

/// The page that suits a screen.
struct PageFit {
    Shape shape = Shape::Wide;
    Size size;
    /// Pixels to the layout unit.
    float scale = 1;
    /// What makes 44 points for a finger and 13 for the eye, on the smallest touch screen that gets this shape.
    float smallest_target = 0;
    float smallest_text = 0;
};

PageFit fit_page(const Screen& screen);

} // namespace engine
