#include "text/bidi.hpp"

#include "text/unicode.hpp"

#include <fribidi.h>

#include <algorithm>
#include <new>
#include <numeric>

namespace engine {
namespace {

bool reads_from_right(std::u32string_view characters) {
    const auto has = [&](FriBidiCharType type) {
        return std::ranges::any_of(characters, [&](char32_t one) { return fribidi_get_bidi_type(one) == type; });
    };
    return !has(FRIBIDI_TYPE_LTR) && (has(FRIBIDI_TYPE_RTL) || has(FRIBIDI_TYPE_AL));
}

} // namespace

bool reads_from_right(std::string_view text) {
    return reads_from_right(first_code_points(characters_of(text)));
}

std::vector<Placing> placings_of(std::u32string_view characters) {
    if (characters.empty()) {
        return {};
    }
    const std::vector<FriBidiChar> line(characters.begin(), characters.end());
    const auto length = static_cast<FriBidiStrIndex>(line.size());
    std::vector<FriBidiCharType> types(line.size());
    fribidi_get_bidi_types(line.data(), length, types.data());
    std::vector<FriBidiBracketType> brackets(line.size());
    fribidi_get_bracket_types(line.data(), length, types.data(), brackets.data());

    FriBidiParType direction = reads_from_right(characters) ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    std::vector<FriBidiLevel> levels(line.size());
    std::vector<FriBidiStrIndex> from_left(line.size());
    std::iota(from_left.begin(), from_left.end(), 0);
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data()) == 0 ||
        fribidi_reorder_line(0, types.data(), length, 0, direction, levels.data(), nullptr, from_left.data()) == 0) {
        throw std::bad_alloc();
    }

    std::vector<Placing> placings(line.size());
    for (std::size_t column = 0; column < from_left.size(); ++column) {
        placings[from_left[column]] = {column, levels[from_left[column]]};
    }
    return placings;
}

} // namespace engine
