#pragma once

#include "words/messages.hpp"

namespace twentyfour::terminal {

/// Makes `file` hold exactly `contents`, or leaves it as it was and throws, naming the cause. The error is an
/// InputError if it is no ordinary file, or could be part of the records, whether in `data_folder` or elsewhere.
void write_output_file(const std::filesystem::path& file, std::string_view contents,
                       const std::filesystem::path& data_folder, const Messages& messages);

} // namespace twentyfour::terminal
