#pragma once

#include "base/bitmap.hpp"

#include <span>

namespace engine {

/// The one drawing command: part of an image, placed on the screen. All measures are real pixels.
struct DrawCommand {
    Image image;
    PixelRect source;
    Rect destination;
    /// Clockwise, about the destination's centre.
    float degrees = 0;
    std::uint8_t opacity = 255;
    PixelRect clip;

    friend bool operator==(const DrawCommand&, const DrawCommand&) = default;

    /// Every pixel that it can touch.
    PixelRect bounds() const;
};

/// A whole picture, back to front.
using Frame = std::vector<DrawCommand>;

/// Rectangles, which may overlap, that cover every pixel in which two frames can differ.
std::vector<PixelRect> damage_between(const Frame& before, const Frame& after);

} // namespace engine
