#pragma once

#include <filesystem>

namespace twentyfour {

/// Whether another computer may hold `folder`, or be using it.
bool is_network_share(const std::filesystem::path& folder);

} // namespace twentyfour
