#pragma once

#include "terminal/options.hpp"

#include <iosfwd>

namespace twentyfour::terminal {

/// Prints solvable hands, one a line, dealt from `fresh_seed` unless the options give a seed.
/// Throws InputError, before printing any, if the variant has no such hand as the options ask for.
int run_deal(const DealOptions& options, std::uint64_t fresh_seed, const std::filesystem::path& assets,
             const Messages& messages, std::ostream& output);

} // namespace twentyfour::terminal
