#pragma once

#include "terminal/options.hpp"

#include <iosfwd>

namespace twentyfour::terminal {

/// Runs `twentyfour check` and gives its exit status. Only a batch reads `input`. Throws InputError for bad cards.
int run_check(const CheckOptions& options, const Messages& messages, std::istream& input, std::ostream& output);

} // namespace twentyfour::terminal
