#include "terminal/line_reader.hpp"

#include "rules/characters.hpp"

#include <algorithm>
#include <istream>
#include <ostream>
#include <utility>

namespace twentyfour::terminal {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr char16_t replacement_character = 0xFFFD;

bool is_surrogate(char16_t unit, char16_t first_of_kind) {
    return (unit & 0xFC00U) == first_of_kind;
}

std::u32string decode_utf16(std::u16string_view units) {
    constexpr char16_t high = 0xD800;
    constexpr char16_t low = 0xDC00;
    std::u32string characters;
    for (std::size_t place = 0; place < units.size(); ++place) {
        const char16_t unit = units[place];
        if (is_surrogate(unit, high) && place + 1 < units.size() && is_surrogate(units[place + 1], low)) {
            ++place;
            characters += static_cast<char32_t>(0x10000 + ((unit - high) << 10U) + (units[place] - low));
        } else {
            characters += is_surrogate(unit, high) || is_surrogate(unit, low) ? replacement_character : unit;
        }
    }
    return characters;
}

bool is_unicode(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) ||
           decode_utf8(text).find(replacement_character) == std::u32string::npos;
}

} // namespace

LineReader::LineReader(std::istream& input, std::ostream& replies) : input_(*input.rdbuf()), replies_(replies) {
    detect_encoding();
}

void LineReader::detect_encoding() {
    held_byte_ = next_byte();
    if (!held_byte_) {
        return;
    }
    // With no mark, UTF-16 shows in the zero byte of its first character.
    const int first = *held_byte_;
    const int second = input_.sgetc();
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
        encoding_ = Encoding::Utf16Little;
    } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
        encoding_ = Encoding::Utf16Big;
    }
}

std::optional<char16_t> LineReader::next_byte() {
    if (held_byte_) {
        return std::exchange(held_byte_, std::nullopt);
    }
    if (input_.in_avail() <= 0) {
        replies_.flush();
    }
    const int byte = input_.sbumpc();
    return byte == std::streambuf::traits_type::eof() ? std::nullopt : std::optional(static_cast<char16_t>(byte));
}

std::optional<char16_t> LineReader::next_unit() {
    const auto first = next_byte();
    if (!first || encoding_ == Encoding::Utf8) {
        return first;
    }
    const auto second = next_byte();
    if (!second) {
        return replacement_character;
    }
    return static_cast<char16_t>(encoding_ == Encoding::Utf16Big ? *first << 8U | *second : *second << 8U | *first);
}

std::string LineReader::to_utf8(const std::u16string& units) const {
    return encoding_ == Encoding::Utf8 ? std::string(units.begin(), units.end()) : encode_utf8(decode_utf16(units));
}

std::optional<LineReader::Line> LineReader::next() {
    auto unit = next_unit();
    if (after_carriage_return_ && unit == u'\n') {
        unit = next_unit();
    }
    if (!unit) {
        return std::nullopt;
    }
    std::u16string units;
    for (; unit && unit != u'\n' && unit != u'\r'; unit = next_unit()) {
        if (units.size() <= max_line_bytes + byte_order_mark.size()) {
            units += *unit;
        }
    }
    after_carriage_return_ = unit == u'\r';

    Line line{++lines_read_, to_utf8(units)};
    // Files joined end to end have marks on later lines too.
    if (line.text.starts_with(byte_order_mark)) {
        line.text.erase(0, byte_order_mark.size());
    }
    if (line.text.size() > max_line_bytes) {
        line.fault = Line::Fault::TooLong;
    } else if (!is_unicode(line.text)) {
        line.fault = Line::Fault::NotUnicode;
    }
    return line;
}

} // namespace twentyfour::terminal
