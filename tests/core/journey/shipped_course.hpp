#pragma once

#include "journey/course_reader.hpp"
#include "support/assets.hpp"
#include "support/scratch_folder.hpp"

namespace twentyfour::testing {

/// The course that the game comes with, after `edit` has had its way with the text of each file.
inline Course course_with(const std::function<void(const std::string& file, std::string& text)>& edit) {
    const auto text_of = [&](const std::string& file) {
        std::string text = read_file(assets() / "journey" / file);
        edit(file, text);
        return text;
    };
    return read_course(text_of, std::array<std::string_view, 2>{"en", "zh"});
}

inline const Course& shipped_course() {
    static const Course course = course_with([](const std::string& /*file*/, std::string& /*text*/) {});
    return course;
}

} // namespace twentyfour::testing
