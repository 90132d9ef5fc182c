#pragma once

#include <string>
#include <string_view>

namespace twentyfour {

/// Each byte that is not valid UTF-8 becomes U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view characters);

} // namespace twentyfour
