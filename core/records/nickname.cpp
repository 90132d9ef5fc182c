#include "records/nickname.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace twentyfour {
namespace {

using CodePoint = utf8proc_int32_t;

/// Room for sixteen of the longest emoji, but not for a tower of accents.
constexpr std::size_t max_code_points = Nickname::max_length * 10;

/// What the anonymous player is shown as. Anyone who took one of these names would seem to be on the board twice.
constexpr std::array<std::string_view, 2> anonymous_keys{"anonymous", "匿名用户"};

std::optional<std::vector<CodePoint>> decode(std::string_view text) {
    std::vector<CodePoint> code_points;
    while (!text.empty()) {
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                             &code_points.emplace_back());
        if (length <= 0) {
            return std::nullopt;
        }
        text.remove_prefix(length);
    }
    return code_points;
}

std::string encode(std::span<const CodePoint> code_points) {
    std::string text;
    for (const CodePoint code_point : code_points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code_point, bytes.data()));
    }
    return text;
}

/// White space, and the zero-width space and byte-order mark that come along with pasted text.
bool is_blank(CodePoint code_point) {
    return utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS || (code_point >= '\t' && code_point <= '\r') ||
           code_point == 0x200B || code_point == 0xFEFF;
}

std::span<const CodePoint> trim(std::span<const CodePoint> text) {
    while (!text.empty() && is_blank(text.front())) {
        text = text.subspan(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text = text.first(text.size() - 1);
    }
    return text;
}

bool is_control(CodePoint code_point) {
    // Emoji, flags, Persian and Mongolian are spelt with these invisible characters.
    const bool spells = code_point == 0x200C || code_point == 0x200D || code_point == 0x180E ||
                        (code_point >= 0xE0020 && code_point <= 0xE007F);
    const auto category = utf8proc_category(code_point);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           (category == UTF8PROC_CATEGORY_CF && !spells);
}

std::size_t count_graphemes(std::span<const CodePoint> text) {
    std::size_t count = 0;
    CodePoint previous = 0;
    utf8proc_int32_t state = 0;
    for (const CodePoint code_point : text) {
        count += utf8proc_grapheme_break_stateful(previous, code_point, &state) ? 1 : 0;
        previous = code_point;
    }
    return count;
}

std::string normalise(const std::string& text, decltype(utf8proc_NFC) form) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result(
        form(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
    if (!result) {
        throw std::bad_alloc();
    }
    return reinterpret_cast<const char*>(result.get());
}

} // namespace

std::variant<Nickname, NicknameFault> Nickname::parse(std::string_view typed) {
    const auto decoded = decode(typed);
    if (!decoded) {
        return NicknameFault::NotUtf8;
    }
    const auto trimmed = trim(*decoded);
    if (trimmed.empty()) {
        return Nickname();
    }
    if (std::ranges::any_of(trimmed, is_control)) {
        return NicknameFault::ControlCharacter;
    }
    if (trimmed.size() > max_code_points || count_graphemes(trimmed) > max_length) {
        return NicknameFault::TooLong;
    }
    std::string text = normalise(encode(trimmed), utf8proc_NFC);
    // Folding drops invisible characters, which can lay bare more white space.
    const auto folded = decode(normalise(text, utf8proc_NFKC_Casefold)).value();
    std::string key = encode(trim(folded));
    if (key.empty()) {
        return NicknameFault::Invisible;
    }
    if (std::ranges::find(anonymous_keys, key) != anonymous_keys.end()) {
        return Nickname();
    }
    return restore(std::move(text), std::move(key));
}

Nickname Nickname::restore(std::string text, std::string key) {
    Nickname nickname;
    nickname.text_ = std::move(text);
    nickname.key_ = std::move(key);
    return nickname;
}

} // namespace twentyfour
