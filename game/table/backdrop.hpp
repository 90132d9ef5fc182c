#pragma once

#include "journey/treasures.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

/// From its middle to its edge.
const std::array<Color, 3>& colours_of(Cloth cloth);

/// The felt, its fretwork corners, and the faint suits that drift across it as `time` goes on.
void draw_backdrop(const Canvas& canvas, const Page& page, Cloth cloth, Seconds time);

} // namespace twentyfour
