#pragma once

#include "terminal/console.hpp"
#include "terminal/options.hpp"

#include <iosfwd>

namespace twentyfour::terminal {

/// `twentyfour text`: one Classic game, from the banner to the top ten. Gives the exit status.
/// `fresh_seed` deals the cards unless the options name a seed.
/// Throws std::runtime_error at the end if some hands could not be saved.
int run_text(const TextOptions& options, std::uint64_t fresh_seed, const Messages& messages, Console& console,
             std::ostream& out);

} // namespace twentyfour::terminal
