#pragma once

#include "base/geometry.hpp"

#include <array>
#include <concepts>
#include <span>

// Rows, columns and grids: they part a rectangle, and widgets are handed the parts.

namespace engine {

/// A part of the room that the fixed lengths leave.
struct Share {
    float weight = 1;
};

/// The length of one row or column. One of nothing takes no gap either, so a row can be left out.
struct Track {
    explicit Track(Share share) : weight(share.weight) {}
    explicit Track(float length) : fixed(length) {}
    explicit Track(std::integral auto length) : fixed(static_cast<float>(length)) {}

    bool is_absent() const { return fixed <= 0 && weight <= 0; }

    float fixed = 0;
    float weight = 0;
};

enum class Direction { Across, Down };

/// Fills `parts`, which are as many as `tracks`. If no track is a share, they lie in the middle of `area`.
void divide(const Rect& area, Direction direction, float gap, std::span<const Track> tracks, std::span<Rect> parts);

/// Each of `lengths` is a number or a Share.
template <typename... Lengths>
std::array<Rect, sizeof...(Lengths)> split(const Rect& area, Direction direction, float gap, Lengths... lengths) {
    std::array<Rect, sizeof...(Lengths)> parts;
    divide(area, direction, gap, std::array{Track(lengths)...}, parts);
    return parts;
}

auto rows(const Rect& area, float gap, auto... heights) {
    return split(area, Direction::Down, gap, heights...);
}

auto columns(const Rect& area, float gap, auto... widths) {
    return split(area, Direction::Across, gap, widths...);
}

/// `count` equal cells that fill `area`, in reading order.
struct Grid {
    Rect area;
    int count = 1;
    int columns = 1;
    float gap = 0;

    int rows() const { return std::max((count + columns - 1) / columns, 1); }
    Rect operator[](int index) const;
    /// The same, but a last row that is short lies in the middle.
    Rect balanced(int index) const;
    /// The same, but the cells of a last row that is short are wider, to fill it.
    Rect stretched(int index) const;

    /// How many columns of at least `narrowest` there is room for. Always one.
    static int columns_in(float width, float narrowest, float gap);
    static float height_of(int count, int columns, float row_height, float gap);
    /// In the middle of `room`, with cells in the proportions of `largest` and as near its size as can be.
    static Grid packed(const Rect& room, int count, Size largest, float gap);

private:
    int cells_beside(int index) const { return std::min(count - index / columns * columns, columns); }
};

} // namespace engine
