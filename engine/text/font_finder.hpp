#pragma once

#include <filesystem>
#include <optional>

namespace engine {

struct FontFile {
    std::filesystem::path path;
    /// Which face, in a collection of several.
    int face = 0;

    friend bool operator==(const FontFile&, const FontFile&) = default;
};

/// Asks the system for any outline font with this character. Slow the first time, so it is a last resort.
std::optional<FontFile> find_system_font(char32_t code_point);

} // namespace engine
