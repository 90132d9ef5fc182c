#pragma once

#include "journey/course.hpp"

#include <functional>

namespace twentyfour {

/// Reads the course from the texts that `text_of` gives for the names of its files, with words in all the `languages`.
/// Throws std::runtime_error, naming the file, the place in it and the cause.
Course read_course(const std::function<std::string(const std::string& file)>& text_of,
                   std::span<const std::string_view> languages);

} // namespace twentyfour
