#pragma once

#include "words/messages.hpp"

#include <functional>
#include <iosfwd>

namespace twentyfour::terminal {

/// Gives the result for one line, with no line end, or throws InputError if the line is no case.
using CaseHandler = std::function<std::string(std::string_view line)>;

/// Writes one line of output for each line of input that is not empty, as soon as it is read. A line that is no case
/// gets an error in its place, and the rest go on; then, at the end, InputError is thrown to say how many there were.
void run_batch(std::istream& input, std::ostream& output, bool json, const Messages& messages,
               const CaseHandler& handle);

} // namespace twentyfour::terminal
