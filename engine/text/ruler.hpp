#pragma once

#include "text/fonts.hpp"

namespace engine {

/// Converts between byte offsets in a line of text and distances from its left end, for a caret and a selection.
class Ruler {
public:
    /// `extents` has one entry for each character of `text`.
    Ruler(std::string_view text, std::vector<Extent> extents);

    /// Against the character typed just before `offset`, which is where Backspace acts.
    float caret_at(std::size_t offset) const;
    /// The offset whose caret is nearest.
    std::size_t offset_at(float distance) const;
    /// What the characters between two offsets cover, from left to right. Where directions mix, it is in pieces.
    std::vector<Extent> cover(std::size_t from, std::size_t to) const;

private:
    std::size_t characters_before(std::size_t offset) const;

    std::vector<std::size_t> boundaries_;
    std::vector<Extent> extents_;
};

} // namespace engine
