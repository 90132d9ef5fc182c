#pragma once

#include "base/random.hpp"
#include "base/time.hpp"
#include "rules/deck.hpp"

#include <map>

namespace twentyfour {

/// The sets of four values that a player has made 24 of, each with their best time, unless they always had help.
using Collection = std::map<HandValues, std::optional<Time>>;

/// All that there are to collect, in rising order. It takes about a frame's time.
std::vector<HandValues> collectable_hands();

/// Up to `count` of those that `collection` lacks, easy ones for choice, and the easiest first.
std::vector<HandValues> lacking_hands(const Collection& collection, std::size_t count, Random& random);

} // namespace twentyfour
