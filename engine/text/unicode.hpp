#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// The code point at the start of `text`, which loses it. A byte that is not UTF-8 reads as U+FFFD.
char32_t take_code_point(std::string_view& text);

std::u32string code_points_of(std::string_view text);

std::string to_utf8(char32_t code_point);
std::string to_utf8(std::u32string_view code_points);

/// `text` as valid UTF-8 on one line: line ends and tabs become spaces, and other control characters go.
std::string single_line(std::string_view text);

/// The byte offsets between the characters that a reader sees, with 0 and the size included.
std::vector<std::size_t> grapheme_boundaries(std::string_view text);

/// `text` cut at those boundaries.
std::vector<std::string_view> characters_of(std::string_view text);

/// The code point that each character starts with, which settles its direction and where lines break around it.
std::u32string first_code_points(std::span<const std::string_view> characters);

/// Controls, joiners, variation selectors and the like, which need no glyph.
bool is_invisible(char32_t code_point);

/// The Latin letter, if this is one of the two that spell a country's flag.
std::optional<char32_t> flag_letter(char32_t code_point);

/// A script's code in ISO 15924, such as Arab.
using Script = std::array<char, 4>;
/// That of digits, punctuation and accents, which take the script of their neighbours.
inline constexpr Script no_script{'Z', 'y', 'y', 'y'};

Script script_of(char32_t code_point);

/// `text` cut wherever Unicode allows a line to end. Spaces and line ends stay on the piece before them.
std::vector<std::string_view> unbreakable_pieces(std::string_view text);

} // namespace engine
