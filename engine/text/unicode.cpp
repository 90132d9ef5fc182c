#include "text/unicode.hpp"

#include <hb.h>
#include <linebreak.h>
#include <utf8proc.h>

#include <algorithm>

namespace engine {
namespace {

/// libunibreak 1.1 aborts on the letters that flags are made of, and takes U+FFFF for the end of the text.
/// They break as an ideograph does.
utf32_t safe_for_breaking(char32_t code_point) {
    return flag_letter(code_point) || code_point == U'\uFFFF' ? U'国' : code_point;
}

} // namespace

char32_t take_code_point(std::string_view& text) {
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &code_point);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(code_point) : U'\uFFFD';
}

std::u32string code_points_of(std::string_view text) {
    std::u32string code_points;
    while (!text.empty()) {
        code_points += take_code_point(text);
    }
    return code_points;
}

std::string to_utf8(char32_t code_point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    for (const char32_t code_point : code_points) {
        text += to_utf8(code_point);
    }
    return text;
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

std::vector<std::string_view> characters_of(std::string_view text) {
    const std::vector<std::size_t> boundaries = grapheme_boundaries(text);
    std::vector<std::string_view> characters(boundaries.size() - 1);
    for (std::size_t index = 0; index < characters.size(); ++index) {
        characters[index] = text.substr(boundaries[index], boundaries[index + 1] - boundaries[index]);
    }
    return characters;
}

std::u32string first_code_points(std::span<const std::string_view> characters) {
    std::u32string firsts;
    for (std::string_view character : characters) {
        firsts += take_code_point(character);
    }
    return firsts;
}

bool is_invisible(char32_t code_point) {
    const utf8proc_property_t* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point));
    return property->ignorable != 0 || property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_ZL || property->category == UTF8PROC_CATEGORY_ZP;
}

std::optional<char32_t> flag_letter(char32_t code_point) {
    constexpr char32_t flag_a = U'\U0001F1E6';
    constexpr char32_t flag_z = U'\U0001F1FF';
    if (code_point < flag_a || code_point > flag_z) {
        return std::nullopt;
    }
    return U'A' + (code_point - flag_a);
}

Script script_of(char32_t code_point) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code_point);
    Script code = no_script;
    if (script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN) {
        hb_tag_to_string(hb_script_to_iso15924_tag(script), code.data());
    }
    return code;
}

std::vector<std::string_view> unbreakable_pieces(std::string_view text) {
    // libunibreak sees one code point for each character, so it meets no bad byte and cannot split an emoji.
    const std::vector<std::string_view> characters = characters_of(text);
    std::vector<utf32_t> stand_ins(characters.size());
    std::ranges::transform(first_code_points(characters), stand_ins.begin(), safe_for_breaking);
    std::string breaks(characters.size(), LINEBREAK_NOBREAK);
    init_linebreak();
    set_linebreaks_utf32(stand_ins.data(), stand_ins.size(), "zh", breaks.data());

    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    std::size_t end = 0;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        end += characters[index].size();
        if (end == text.size() || breaks[index] == LINEBREAK_MUSTBREAK || breaks[index] == LINEBREAK_ALLOWBREAK) {
            pieces.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return pieces;
}

} // namespace engine
