#include "terminal/output_file.hpp"

#include "base/utf8_path.hpp"
#include "words/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <random>

namespace twentyfour::terminal {
namespace {

namespace fs = std::filesystem;

bool could_be_records(const fs::path& file, const fs::path& data_folder) {
    std::string ending = to_utf8(file.extension());
    std::ranges::transform(ending, ending.begin(), [](unsigned char letter) { return std::tolower(letter); });
    std::error_code absent;
    if (fs::equivalent(file.parent_path(), data_folder, absent)) {
        return ending != ".csv" && ending != ".json" && ending != ".txt";
    }
    return ending == ".db" || ending.starts_with(".db-");
}

void write_to(const fs::path& file, std::string_view contents, std::ios::openmode mode) {
    std::ofstream stream(file, std::ios::binary | mode);
    stream << contents;
    stream.close();
    if (!stream) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// The contents go to a file alongside, which takes the name only once it is whole.
void replace_whole(const fs::path& file, std::string_view contents) {
    const fs::path draft = file.parent_path() / fmt::format("twentyfour-{:x}.part", std::random_device()());
    try {
        write_to(draft, contents, std::ios::trunc);
        if (fs::exists(file)) {
            // Renaming alone would get past a file's being read-only.
            write_to(file, {}, std::ios::app);
            std::error_code unsupported; // As on a memory stick.
            fs::permissions(draft, fs::status(file).permissions(), unsupported);
        }
        fs::rename(draft, file);
    } catch (const std::system_error&) {
        std::error_code never_made;
        fs::remove(draft, never_made);
        throw;
    }
}

} // namespace

void write_output_file(const fs::path& file, std::string_view contents, const fs::path& data_folder,
                       const Messages& messages) {
    try {
        if (!file.has_filename() || (fs::exists(file) && !fs::is_regular_file(file))) {
            throw InputError(messages("output.not_a_file", {{"file", to_utf8(file)}}));
        }
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (could_be_records(target, data_folder)) {
            throw InputError(messages("output.records", {{"file", to_utf8(file)}}));
        }
        replace_whole(target, contents);
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            messages("output.failed", {{"file", to_utf8(file)}, {"reason", error.code().message()}}));
    }
}

} // namespace twentyfour::terminal
