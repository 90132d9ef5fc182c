#pragma once

#include <filesystem>

namespace twentyfour {

inline std::filesystem::path database_file(const std::filesystem::path& data_folder) {
    return data_folder / "records.db";
}

} // namespace twentyfour
