#include "text/unicode.hpp"

#include <linebreak.h>
#include <utf8proc.h>

#include <array>

namespace engine {

char32_t take_code_point(std::string_view& text) {
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &code_point);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(code_point) : U'\uFFFD';
}

std::string to_utf8(char32_t code_point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

std::string single_line(std::string_view text) {
    std::string line;
    while (!text.empty()) {
        const char32_t code_point = take_code_point(text);
        if (code_point == U'\n' || code_point == U'\t') {
            line += ' ';
        } else if (utf8proc_category(static_cast<utf8proc_int32_t>(code_point)) != UTF8PROC_CATEGORY_CC) {
            line += to_utf8(code_point);
        }
    }
    return line;
}

std::vector<std::size_t> grapheme_boundaries(std::string_view text) {
    std::vector<std::size_t> boundaries{0};
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        const auto code_point = static_cast<utf8proc_int32_t>(take_code_point(rest));
        if (offset > 0 && utf8proc_grapheme_break_stateful(previous, code_point, &state)) {
            boundaries.push_back(offset);
        }
        previous = code_point;
    }
    if (!text.empty()) {
        boundaries.push_back(text.size());
    }
    return boundaries;
}

bool is_invisible(char32_t code_point) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point))->ignorable != 0;
}

std::vector<std::string_view> unbreakable_pieces(std::string_view text) {
    init_linebreak();
    std::string breaks(text.size(), LINEBREAK_NOBREAK);
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), "zh", breaks.data());
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (end == text.size() || breaks[end - 1] == LINEBREAK_MUSTBREAK || breaks[end - 1] == LINEBREAK_ALLOWBREAK) {
            pieces.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return pieces;
}

} // namespace engine
