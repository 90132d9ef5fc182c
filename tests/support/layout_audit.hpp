#pragma once

#include "support/driver.hpp"

namespace twentyfour::testing {

/// Lays the current screen out at every supported size, and lists whatever is clipped, overlaps, lacks a glyph
/// or is too small for a touch screen, one fault to a line. A missing message throws.
std::string layout_faults(Driver& driver);

/// The widest nicknames there are, in each script, told apart by `number`.
std::string longest_nickname(int number);

} // namespace twentyfour::testing
