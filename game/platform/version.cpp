#include "platform/version.hpp"

namespace twentyfour {

const std::string_view version = TWENTYFOUR_VERSION;

} // namespace twentyfour
