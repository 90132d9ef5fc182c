#include "base/time.hpp"

#include <fmt/format.h>

namespace twentyfour {

std::string to_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

} // namespace twentyfour
