#include "window/typefaces.hpp"

namespace twentyfour {

engine::FontFamilies typefaces() {
    // In Noto's collections, face 0 is Japanese.
    constexpr int simplified_chinese = 2;
    const engine::FontFile bold{FONT_INTER_BOLD};
    return {{{{FONT_INTER_MEDIUM}, {FONT_NOTO_SANS_REGULAR, simplified_chinese}},
             {bold, {FONT_NOTO_SANS_BOLD, simplified_chinese}},
             {{FONT_NOTO_SERIF_BOLD, simplified_chinese}, bold}}};
}

} // namespace twentyfour
