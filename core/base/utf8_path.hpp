#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace twentyfour {

/// A path as UTF-8, for messages and for SQLite and SDL. `path::string()` would lose Chinese on Windows.
std::string to_utf8(const std::filesystem::path& path);

std::filesystem::path path_from_utf8(std::string_view text);

} // namespace twentyfour
