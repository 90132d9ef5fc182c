#pragma once

#include "text/fonts.hpp"

#include <optional>
#include <span>

namespace engine {

enum class Align { Left, Center, Right };

struct TextStyle {
    Typeface typeface = Typeface::Regular;
    float size = 20;
    Color color = white;
    Align align = Align::Left;
    /// Shades the letters from `color` at the top to this at the baseline.
    std::optional<Color> color_bottom;

    constexpr TextStyle sized(float new_size) const { return {typeface, new_size, color, align, color_bottom}; }
    constexpr TextStyle colored(Color new_color) const { return {typeface, size, new_color, align}; }
    constexpr TextStyle centered() const { return {typeface, size, color, Align::Center, color_bottom}; }
    constexpr TextStyle right() const { return {typeface, size, color, Align::Right, color_bottom}; }
};

/// Text that has been broken into lines and placed, ready to draw. Measures are layout units.
struct Caption {
    struct Line {
        std::string text;
        Rect bounds;
    };

    std::vector<Line> lines;
    TextStyle style;
    /// False if even the smallest size was too large, so that the text was cut short.
    bool fits = true;
    /// Where it can be seen, if something may hide it.
    std::optional<Rect> clip;

    /// Of all its lines.
    Rect bounds() const;
};

/// Fits text into boxes for a screen with `scale` pixels to the layout unit.
class Typesetter {
public:
    /// Text shrinks no further than `smallest`.
    Typesetter(Fonts& fonts, float scale, float smallest = 8) : fonts_(&fonts), scale_(scale), smallest_(smallest) {}

    int pixel_size(const TextStyle& style) const { return std::max(nearest(style.size * scale_), 1); }
    float width(std::string_view text, const TextStyle& style) const;
    /// What `text` needs as a paragraph, so as not to shrink.
    float height(std::string_view text, float most_width, const TextStyle& style) const;
    std::vector<Extent> extents(std::string_view text, const TextStyle& style) const;

    /// One line, centred in the height of `box`. It shrinks to fit; past that it wraps if `box` has room
    /// for that, and else ends in an ellipsis.
    Caption line(std::string_view text, const Rect& box, TextStyle style) const;

    /// Wrapped lines, centred in the height of `box`. They shrink to fit; past that words are broken, and past that
    /// the last line that has room ends in an ellipsis.
    Caption paragraph(std::string_view text, const Rect& box, const TextStyle& style) const;

private:
    bool shrink(TextStyle& style) const;
    std::string cut_short(std::string_view text, float most_width, const TextStyle& style) const;
    Caption cut_to_box(const Caption& whole, const Rect& box) const;
    Caption fit_pieces(std::span<const std::string_view> pieces, const Rect& box, TextStyle style) const;
    std::vector<std::string> wrap(std::span<const std::string_view> pieces, float most_width,
                                  const TextStyle& style) const;
    Caption place(std::vector<std::string> lines, const Rect& box, const TextStyle& style) const;

    Fonts* fonts_;
    float scale_;
    float smallest_;
};

} // namespace engine
