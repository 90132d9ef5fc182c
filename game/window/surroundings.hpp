#pragma once

#include "net/link.hpp"
#include "records/entries.hpp"

#include <filesystem>
#include <functional>

namespace twentyfour {

/// Files, the calendar, chance and the network, which the window is given rather than reaching for.
struct Surroundings {
    std::filesystem::path assets;
    std::function<Timestamp()> wall_clock;
    /// The day on the player's own calendar at a moment.
    std::function<Date(Timestamp)> date_of;
    std::uint64_t seed = 0;
    net::Network network;
};

} // namespace twentyfour
