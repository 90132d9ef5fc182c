#pragma once

#include "judge/verdict.hpp"
#include "terminal/console.hpp"

#include <iosfwd>

namespace twentyfour::terminal {

enum class Tone : std::uint8_t { Plain, Strong, Good, Bad, Notice };

/// Lines out and replies in, so that they read well on a terminal and through a pipe alike.
class Dialogue {
public:
    Dialogue(Console& console, std::ostream& out) : console_(console), out_(out), traits_(console.traits()) {}

    /// Prints a line, or several. Users' text in it must already be printable.
    void say(std::string_view text = {}, Tone tone = Tone::Plain);
    /// Prints an answer, and under it points at each mark.
    void point_at(std::string_view answer, std::span<const Span> marks);
    /// "5♠ 3♥ 2♣ K♦", with the red suits in red if there is colour.
    [[nodiscard]] std::string cards_text(const Hand& hand) const;

    /// Prompts and waits for a line. Empty if the console has closed.
    std::optional<std::string> ask(std::string_view question);

    // The same in parts, for a prompt with a running clock.
    void prompt(std::string_view text);
    /// Rewrites the prompt with one as wide, where the terminal allows, and leaves what is being typed alone.
    void update_prompt(std::string_view text);
    Console::Input listen(std::optional<Time> patience);
    /// Gives up on the prompt, and drops what a player was still typing for it.
    void cut_off();

private:
    [[nodiscard]] std::string styled(std::string_view text, Tone tone) const;

    Console& console_;
    std::ostream& out_;
    Console::Traits traits_;
    bool is_prompting_ = false;
};

} // namespace twentyfour::terminal
