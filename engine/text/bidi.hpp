#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace engine {

/// Whether a line as a whole reads from the right: it has letters of a script such as Hebrew, and none of the other
/// kind. Going by its first letter would turn round every English sentence that starts with an Arabic name.
bool reads_from_right(std::string_view text);

/// Where Unicode's bidirectional algorithm puts one character of a line.
struct Placing {
    /// How many characters are to its left.
    std::size_t column = 0;
    /// Neighbours of one level run the same way.
    int level = 0;

    bool runs_leftward() const { return level % 2 != 0; }
};

/// For each character of a line, given by its first code point, in the order in which they are typed.
std::vector<Placing> placings_of(std::u32string_view characters);

} // namespace engine
