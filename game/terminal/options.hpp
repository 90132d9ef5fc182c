#pragma once

#include "net/server/server.hpp"
#include "options/game_options.hpp"

#include <variant>

namespace twentyfour::terminal {

/// `twentyfour text`.
struct TextOptions {
    GameOptions game;
};

/// What `check` and `solve` share.
struct PuzzleOptions {
    std::string cards; ///< As typed, for parse_operands. Empty in a batch.
    Deck deck = Deck::Standard;
    Goal goal;
    bool json = false;
    bool batch = false;
};

struct CheckOptions {
    PuzzleOptions puzzle;
    std::string answer;
};

struct SolveOptions {
    enum class Report { All, First, Count };

    PuzzleOptions puzzle;
    Report report = Report::All;
};

/// `twentyfour deal`.
struct DealOptions {
    Variant variant;
    int hands = default_hands;
    std::optional<std::uint64_t> seed;
    int lowest_level = 1;
    int highest_level = practice_levels;
    std::optional<Technique> technique;
    std::optional<StopId> stop; ///< It has rules of its own.
    bool json = false;
};

struct ScoresOptions {
    enum class View { Best, Career, History };
    enum class Format { Table, Json, Csv };

    std::filesystem::path data_folder;
    View view = View::Best;
    Format format = Format::Table;
    std::optional<Nickname> name;
    std::optional<Mode> mode;
    std::optional<Deck> deck;
    VariantFlags variant;
    std::optional<int> level;
    std::optional<int> seconds; ///< 0 for no clock.
    std::optional<bool> solvable_only;
    /// In place of standard output.
    std::optional<std::filesystem::path> output_file;
};

struct ServeOptions {
    net::ServerOptions server;
};

/// The text that `--help` or `--version` asks for.
struct Information {
    std::string text;
};

/// What to do. GameOptions alone opens the window.
using Command = std::variant<GameOptions, TextOptions, CheckOptions, SolveOptions, DealOptions, ScoresOptions,
                             ServeOptions, Information>;

} // namespace twentyfour::terminal
