#include "text/ruler.hpp"

#include "text/unicode.hpp"

namespace engine {

Ruler::Ruler(std::string_view text, std::vector<Extent> extents)
    : boundaries_(grapheme_boundaries(text)), extents_(std::move(extents)) {}

float Ruler::caret_at(std::size_t offset) const {
    if (extents_.empty()) {
        return 0;
    }
    const std::size_t count = characters_before(offset);
    return count == 0 ? extents_.front().start : extents_[count - 1].end;
}

std::size_t Ruler::offset_at(float distance) const {
    return std::ranges::min(boundaries_, {}, [&](std::size_t offset) { return std::abs(caret_at(offset) - distance); });
}

std::vector<Extent> Ruler::cover(std::size_t from, std::size_t to) const {
    std::vector<Extent> characters;
    for (std::size_t index = characters_before(from); index < characters_before(to); ++index) {
        const auto [left, right] = std::minmax(extents_[index].start, extents_[index].end);
        characters.push_back({left, right});
    }
    std::ranges::sort(characters, {}, &Extent::start);
    std::vector<Extent> pieces;
    for (const Extent& character : characters) {
        if (pieces.empty() || character.start > pieces.back().end) {
            pieces.push_back(character);
        }
        pieces.back().end = std::max(pieces.back().end, character.end);
    }
    return pieces;
}

std::size_t Ruler::characters_before(std::size_t offset) const {
    const auto count = static_cast<std::size_t>(std::ranges::lower_bound(boundaries_, offset) - boundaries_.begin());
    return std::min(count, extents_.size());
}

} // namespace engine
