#pragma once

#include "base/bitmap.hpp"
#include "base/color.hpp"
#include "text/font_finder.hpp"

#include <array>
#include <string>
#include <string_view>

namespace engine {

enum class Typeface { Regular, Bold, Display };

/// For each typeface, its fonts in the order in which they are asked for a character.
using FontFamilies = std::array<std::vector<FontFile>, 3>;

/// The two sides of one character, from the left end of its line. In Hebrew or Arabic, `start` is the right one.
struct Extent {
    float start = 0;
    float end = 0;
};

/// Measures and rasterises single lines in reading order, taking each character from the first font that has it.
/// Any bytes at all may be given as text. Sizes are pixels.
class Fonts {
public:
    /// Throws, naming the file, if one is missing or the very first is unreadable. The rest are opened when needed,
    /// and passed over if that fails.
    explicit Fonts(const FontFamilies& families);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    int width(std::string_view text, Typeface typeface, int size);
    /// For each character that a reader sees, in the order in which they are typed.
    std::vector<Extent> extents(std::string_view text, Typeface typeface, int size);

    /// As wide as `width` says, up to what a GPU can hold, with capitals centred in its height, shaded from `top` to
    /// `bottom`.
    Bitmap render(std::string_view text, Typeface typeface, int size, Color top, Color bottom);

    /// Whether the typeface's own fonts cover `text`, without help from the system's.
    bool covers(std::string_view text, Typeface typeface);

private:
    struct Library;
    std::unique_ptr<Library> library_;
};

} // namespace engine
