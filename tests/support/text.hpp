#pragma once

#include "support/catch.hpp"

#include <string_view>

namespace twentyfour::testing {

/// Shows `text` if the check that calls it fails.
inline bool has(std::string_view text, std::string_view part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string_view::npos;
}

} // namespace twentyfour::testing
