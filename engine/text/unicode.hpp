#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// The code point at the start of `text`, which loses it. A byte that is not UTF-8 reads as U+FFFD.
char32_t take_code_point(std::string_view& text);

std::string to_utf8(char32_t code_point);

/// `text` as valid UTF-8 on one line: line ends and tabs become spaces, and other control characters go.
std::string single_line(std::string_view text);

/// The byte offsets between the characters that a reader sees, with 0 and the size included.
std::vector<std::size_t> grapheme_boundaries(std::string_view text);

/// Joiners, variation selectors and the like, which need no glyph.
bool is_invisible(char32_t code_point);

/// `text` cut wherever Unicode allows a line to end. Spaces and line ends stay on the piece before them.
std::vector<std::string_view> unbreakable_pieces(std::string_view text);

} // namespace engine
