#pragma once

#include "terminal/options.hpp"

#include <iosfwd>

namespace twentyfour::terminal {

/// Runs the duel server until Ctrl-C or SIGTERM. Throws std::runtime_error, worded for the user, if it cannot start.
int run_serve(const ServeOptions& options, const Messages& messages, std::ostream& out, std::ostream& errors);

} // namespace twentyfour::terminal
