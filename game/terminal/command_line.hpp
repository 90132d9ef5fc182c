#pragma once

#include "terminal/options.hpp"

#include <span>

namespace twentyfour::terminal {

/// Every word that may follow the program's name as a command.
std::vector<std::string> command_names();

/// The language for a run with these arguments: `--lang`, else the setting saved in `--data-dir` or in
/// `default_data`, else the system's. It comes before parsing, so that help and errors are in that language too.
Language language_for(std::span<const std::string> arguments, const std::filesystem::path& default_data);

/// Reads the arguments that follow the program's name. Throws InputError, naming the cause, for bad usage.
Command parse_command_line(std::span<const std::string> arguments, const std::filesystem::path& default_data,
                           const Messages& messages);

} // namespace twentyfour::terminal
