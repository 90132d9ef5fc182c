#pragma once

#include "terminal/options.hpp"

#include <iosfwd>

namespace twentyfour::terminal {

/// Runs `twentyfour solve` and gives its exit status. Only a batch reads `input`. Throws InputError for bad cards.
int run_solve(const SolveOptions& options, const Messages& messages, std::istream& input, std::ostream& output);

} // namespace twentyfour::terminal
