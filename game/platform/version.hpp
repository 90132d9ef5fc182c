#pragma once

#include <string_view>

namespace twentyfour {

/// The project's version, such as "1.0.0".
extern const std::string_view version;

} // namespace twentyfour
