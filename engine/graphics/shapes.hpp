#pragma once

#include "base/bitmap.hpp"
#include "base/color.hpp"

#include <optional>
#include <span>

namespace engine {

/// A rounded rectangle. With `blur` it is a soft shadow or glow that fades over that distance each side of its edge.
struct BoxStyle {
    Color fill;
    /// Makes the fill a gradient from top to bottom.
    std::optional<Color> fill_bottom;
    float radius = 0;
    Color border;
    float border_width = 0;
    float blur = 0;
    /// For a shadow or glow whose middle is covered by what casts it, and so need not be blended.
    bool is_hollow = false;
};

/// The measures of `style` are pixels here, and `size` includes the blur on every side.
Bitmap draw_box(PixelSize size, const BoxStyle& style);

/// A line with round joints and ends through `points`.
Bitmap draw_line(PixelSize size, std::span<const Point> points, float width, Color color);

/// An opaque elliptical gradient through `colors`, from the centre to the corners, with a fine grain that hides bands.
Bitmap draw_vignette(PixelSize size, std::span<const Color> colors);

} // namespace engine
