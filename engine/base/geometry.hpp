#pragma once

#include <algorithm>
#include <cmath>

namespace engine {

struct Point {
    float x = 0;
    float y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point point, float factor) { return {point.x * factor, point.y * factor}; }
};

struct Size {
    float width = 0;
    float height = 0;

    friend Size operator*(Size size, float factor) { return {size.width * factor, size.height * factor}; }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    friend bool operator==(const Rect&, const Rect&) = default;

    static Rect around(Point center, Size size) {
        return {center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
    }

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point origin() const { return {x, y}; }
    Point center() const { return {x + width / 2, y + height / 2}; }
    Size size() const { return {width, height}; }

    bool contains(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }
    bool contains(const Rect& other) const {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }
    bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    bool empty() const { return width <= 0 || height <= 0; }
    Rect intersection(const Rect& other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::max(std::min(right(), other.right()) - corner.x, 0.F),
                std::max(std::min(bottom(), other.bottom()) - corner.y, 0.F)};
    }
    /// The smallest that holds both.
    Rect joined(const Rect& other) const {
        const Point corner{std::min(x, other.x), std::min(y, other.y)};
        return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
                std::max(bottom(), other.bottom()) - corner.y};
    }

    Rect moved(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }
    Rect inset(float across, float down) const { return {x + across, y + down, width - 2 * across, height - 2 * down}; }
    Rect inset(float margin) const { return inset(margin, margin); }
    Rect centered(Size inner) const { return around(center(), inner); }
    /// Its middle, no larger than `most`.
    Rect at_most(Size most) const { return centered({std::min(width, most.width), std::min(height, most.height)}); }
    /// The largest square in its middle.
    Rect square() const { return at_most({height, width}); }

    /// The cut functions remove a strip, and a gap after it, from this rectangle, and return the strip.
    Rect cut_top(float amount, float gap = 0) {
        const Rect strip{x, y, width, amount};
        y += amount + gap;
        height -= amount + gap;
        return strip;
    }
    Rect cut_bottom(float amount, float gap = 0) {
        const Rect strip{x, bottom() - amount, width, amount};
        height -= amount + gap;
        return strip;
    }
    Rect cut_left(float amount, float gap = 0) {
        const Rect strip{x, y, amount, height};
        x += amount + gap;
        width -= amount + gap;
        return strip;
    }
    Rect cut_right(float amount, float gap = 0) {
        const Rect strip{right() - amount, y, amount, height};
        width -= amount + gap;
        return strip;
    }

    /// One of `count` equal columns.
    Rect column(int index, int count, float gap = 0) const {
        const float pitch = (width + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
    }
    /// One of `count` equal rows.
    Rect row(int index, int count, float gap = 0) const {
        const float pitch = (height + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), width, pitch - gap};
    }
};

struct PixelSize {
    int width = 0;
    int height = 0;

    friend bool operator==(PixelSize, PixelSize) = default;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(const PixelRect&, const PixelRect&) = default;

    bool empty() const { return width <= 0 || height <= 0; }
    PixelRect intersection(const PixelRect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(x + width, other.x + other.width) - left,
                std::min(y + height, other.y + other.height) - top};
    }
    Rect exact() const {
        return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(width), static_cast<float>(height)};
    }
};

inline int nearest(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

} // namespace engine
