#pragma once

#include "coach/hand_record.hpp"

#include <memory>

namespace twentyfour::terminal {

/// The keyboard and the clocks, as a game in the terminal meets them. Tests put a script in its place.
class Console {
public:
    struct Input {
        enum class Kind : std::uint8_t {
            Line,
            Silence, ///< No whole line came in time.
            Closed   ///< End of input, Ctrl-C or a request to terminate. Every later read gives this too.
        };

        Kind kind = Kind::Closed;
        std::string line; ///< Without its line end. One of many kilobytes is cut short.
    };

    struct Traits {
        bool interactive = false; ///< Both ends are a terminal, which shows what is typed.
        bool styled = false;      ///< Escape codes are welcome.
    };

    virtual ~Console() = default;

    [[nodiscard]] virtual Traits traits() const = 0;
    /// With no `patience` it waits for as long as it takes.
    virtual Input read_line(std::optional<Time> patience) = 0;
    /// Drops what has been typed and not read.
    virtual void discard_typing() = 0;

    /// On a steady clock.
    [[nodiscard]] virtual Time now() const = 0;
    [[nodiscard]] virtual std::chrono::sys_seconds timestamp() const = 0;
};

/// Standard input and the real clocks. While it lives, Ctrl-C and SIGTERM close it instead of ending the program.
/// There may be only one at a time.
std::unique_ptr<Console> system_console();

} // namespace twentyfour::terminal
