#pragma once

#include "base/bitmap.hpp"
#include "base/color.hpp"

#include <filesystem>

namespace engine {

/// Rasterises an SVG file as large as fits `size`, with its colours multiplied by `tint`.
/// Throws, naming the file, if it cannot be read.
Bitmap load_svg(const std::filesystem::path& file, PixelSize size, Color tint = white);

} // namespace engine
