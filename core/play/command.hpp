#pragma once

#include "rules/rational.hpp"

#include <string>
#include <variant>
#include <vector>

namespace twentyfour {
namespace command {

/// The dealt cards are face up, so the clock starts.
struct ShowCards {};

/// Any text. "?" is a claim.
struct Submit {
    std::string answer;
};

struct ClaimNoSolution {};

struct AskHint {
    std::vector<Rational> position; ///< MergeBoard::position, or empty to start from the dealt cards.
};

/// Gives the hand up for new cards, keeping any ways found. "Try again" only clears the answer, which is no concern of
/// the game's.
struct Pass {};

struct Pause {};
struct Resume {};

/// Goes on from an outcome to the next deal, or to the end after the last hand.
struct Next {};

/// Ends the game and keeps its points. An unfinished hand leaves no record, unless Game::seen_hand gives one.
struct End {};

/// Only lets time pass.
struct Tick {};

} // namespace command

using Command =
    std::variant<command::ShowCards, command::Submit, command::ClaimNoSolution, command::AskHint, command::Pass,
                 command::Pause, command::Resume, command::Next, command::End, command::Tick>;

} // namespace twentyfour
