#pragma once

#include <filesystem>

namespace twentyfour::testing {

/// The checkout that the tests were built from.
inline std::filesystem::path source_folder() {
    return TWENTYFOUR_SOURCE_FOLDER;
}

inline std::filesystem::path assets() {
    return source_folder() / "assets";
}

} // namespace twentyfour::testing
