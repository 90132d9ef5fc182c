#pragma once

#include "base/nickname.hpp"
#include "play/setup.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace twentyfour {

enum class AnswerStyle { Formula, Merge };

/// What was last chosen in Free play.
struct FreeChoice {
    Variant variant = make_ten;
    int level = 0; ///< 0 for any.
    bool has_clock = false;

    friend bool operator==(const FreeChoice&, const FreeChoice&) = default;
};

/// What the game remembers from one run to the next, apart from scores.
struct Settings {
    static constexpr int max_volume = 100;

    std::optional<std::string> language; ///< A code such as "zh". With none, the game follows the system.
    Deck deck = Deck::Standard;
    int seconds = default_seconds;
    bool endless = false;
    bool solvable_only = false;
    AnswerStyle answer_style = AnswerStyle::Formula;
    int effects_volume = 80;
    int music_volume = 40;
    bool full_screen = true;
    bool reduced_motion = false;
    Nickname last_nickname;
    bool lesson_done = false;
    FreeChoice free_play;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings saved in `data_folder`, or the defaults where they cannot be read. It is quick enough to call before
/// the first frame, and neither creates nor changes a file.
Settings read_settings(const std::filesystem::path& data_folder);

} // namespace twentyfour
