#pragma once

#include <filesystem>

/// What each operating system does in its own way.
namespace twentyfour::platform {

std::filesystem::path program_file();

/// Where programs keep this user's data. It is the working folder for a user who has no home.
std::filesystem::path user_data_folder();

} // namespace twentyfour::platform
