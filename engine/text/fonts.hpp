#pragma once

#include "base/color.hpp"
#include "graphics/bitmap.hpp"
#include "text/font_finder.hpp"

#include <array>
#include <string>
#include <string_view>

namespace engine {

enum class Typeface { Regular, Bold, Display };

/// For each typeface, its fonts in the order in which they are asked for a character.
using FontFamilies = std::array<std::vector<FontFile>, 3>;

/// Measures and rasterises single lines, taking each character from the first font that has it. Sizes are pixels.
class Fonts {
public:
    /// Throws, naming the file, if one is missing. Each is opened only when first needed.
    explicit Fonts(const FontFamilies& families);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    int width(std::string_view text, Typeface typeface, int size);

    /// As wide as `width` says, with capitals centred in its height, shaded from `top` to `bottom`.
    Bitmap render(std::string_view text, Typeface typeface, int size, Color top, Color bottom);

    /// Whether the typeface's own fonts cover `text`, without help from the system's.
    bool covers(std::string_view text, Typeface typeface);

private:
    struct Library;
    std::unique_ptr<Library> library_;
};

} // namespace engine
