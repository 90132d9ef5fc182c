#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace twentyfour::terminal {

/// Gathers bytes, as they trickle in, into lines without their line ends or a byte-order mark.
class LineBuffer {
public:
    /// In bytes. The rest of a longer line is dropped, from the next whole character on.
    static constexpr std::size_t max_line = 4096;

    void add(std::string_view bytes);
    /// At the end of input, makes a line of whatever lacks a line end.
    void finish();
    std::optional<std::string> take_line();

private:
    void end_line();

    std::deque<std::string> lines_;
    std::string partial_;
    bool is_cut_ = false;
};

} // namespace twentyfour::terminal
