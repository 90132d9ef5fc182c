#include "layout/page_fit.hpp"

namespace engine {
namespace {

struct Format {
    Shape shape;
    Size least;
    Size most;
    float smallest_target;
    float smallest_text;
};

constexpr Format wide{Shape::Wide, {1080, 810}, {1440, 810}, 50, 15};
constexpr Format low{Shape::Low, {850, 480}, {1100, 640}, 60, 17.4F};
constexpr Format upright{Shape::Upright, {480, 850}, {660, 1100}, 60, 17.4F};

/// In points to the layout unit: below these a wide page is too fine for a mouse, and for a finger.
constexpr float finest_for_mouse = 0.68F;
constexpr float finest_for_finger = 0.88F;

} // namespace

PageFit fit_page(const Screen& screen) {
    const Size window = PixelRect{0, 0, std::max(screen.size.width, 1), std::max(screen.size.height, 1)}.exact().size();
    const auto scale_for = [&](Size page) { return std::min(window.width / page.width, window.height / page.height); };
    const float finest = (screen.is_touched ? finest_for_finger : finest_for_mouse) * screen.density;
    const Format& format = window.height > window.width ? upright : scale_for(wide.least) >= finest ? wide : low;
    // Once a unit is as large as a point, more screen makes more room rather than larger things.
    const float roomy = std::max(screen.density, scale_for(format.most));
    const float scale =
        format.shape == Shape::Wide ? scale_for(format.least) : std::min(scale_for(format.least), roomy);
    return {format.shape,
            {std::min(window.width / scale, format.most.width), std::min(window.height / scale, format.most.height)},
            scale,
            format.smallest_target,
            format.smallest_text};
}

} // namespace engine
