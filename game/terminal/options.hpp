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
    int target = standard_target;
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

struct ScoresOptions {
    enum class View { Best, Career, History };
    enum class Format { Table, Json, Csv };

    std::filesystem::path data_folder;
    View view = View::Best;
    Format format = Format::Table;
    std::optional<Nickname> name;
    std::optional<Mode> mode;
    std::optional<Deck> deck;
    std::optional<int> seconds;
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
using Command =
    std::variant<GameOptions, TextOptions, CheckOptions, SolveOptions, ScoresOptions, ServeOptions, Information>;

} // namespace twentyfour::terminal
