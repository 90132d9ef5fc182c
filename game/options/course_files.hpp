#pragma once

#include "journey/course.hpp"
#include "words/language.hpp"

#include <filesystem>

namespace twentyfour {

/// Reads `assets`/journey. Throws std::runtime_error, naming the file and the cause.
Course load_course(const std::filesystem::path& assets);

inline const std::string& in_language(const Words& words, Language language) {
    return words.find(language_code(language))->second;
}

} // namespace twentyfour
