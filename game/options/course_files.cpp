#include "options/course_files.hpp"

#include "journey/course_reader.hpp"
#include "platform/paths.hpp"

#include <fstream>
#include <sstream>

namespace twentyfour {

Course load_course(const std::filesystem::path& assets) {
    const auto text_of = [&](const std::string& file) {
        std::ostringstream text;
        text << std::ifstream(asset_path(assets, "journey/" + file), std::ios::binary).rdbuf();
        return text.str();
    };
    return read_course(text_of, language_codes);
}

} // namespace twentyfour
