#pragma once

#include "journey/course.hpp"

namespace twentyfour {

// These take many frames' time, and throw std::runtime_error if no hand suits the stop.

/// So many of its solvable hands. None comes twice until all the others have come.
std::vector<Puzzle> deal_stop(const Stop& stop, std::size_t count, std::uint64_t seed);
/// A game of it. Its hands grow harder, and those that are kept for after a miss are easier than any of them.
GameSetup stop_setup(const Stop& stop, StopId id, std::uint64_t seed);

} // namespace twentyfour
