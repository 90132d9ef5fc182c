#pragma once

#include <filesystem>
#include <vector>

namespace engine {

struct FontFile {
    std::filesystem::path path;
    /// Which face, in a collection of several.
    int face = 0;

    friend bool operator==(const FontFile&, const FontFile&) = default;
};

/// The system's outline fonts that may have this character, the best first. Slow the first time, so a last resort.
std::vector<FontFile> system_fonts_for(char32_t code_point, bool bold);

} // namespace engine
