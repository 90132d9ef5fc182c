#pragma once

#include "ui/theme.hpp"

namespace twentyfour {

/// The felt, its fretwork corners, and the faint suits that drift across it as `time` goes on.
void draw_backdrop(const Canvas& canvas, const Page& page, Seconds time);

} // namespace twentyfour
