#pragma once

#include "base/nickname.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace twentyfour {

/// What belongs to the computer, whoever is playing. Each player has Preferences of their own.
struct Settings {
    static constexpr int max_volume = 100;

    std::optional<std::string> language; ///< A code such as "zh". With none, the game follows the system.
    int effects_volume = 80;
    int music_volume = 40;
    bool full_screen = true;
    bool reduced_motion = false;
    Nickname last_nickname;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings saved in `data_folder`, or the defaults where they cannot be read. It is quick enough to call before
/// the first frame, and neither creates nor changes a file.
Settings read_settings(const std::filesystem::path& data_folder);

} // namespace twentyfour
