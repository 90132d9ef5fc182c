#pragma once

#include "rules/deck.hpp"
#include "words/messages.hpp"

// How `check` and `solve` read their cases. Each throws InputError, naming the cause, for text that is no case.

namespace twentyfour::terminal {

/// Two to six cards or numbers, which may stand in a spreadsheet's quoted cells.
std::vector<Operand> read_cards(std::string_view text, Deck deck, const Messages& messages);

struct CheckCase {
    std::string cards;
    std::string answer;
};

/// Parts a line into a hand and an answer at its tab or, in a line with none, as comma-separated values. The hand has
/// one cell, or one for each card.
CheckCase read_check_case(std::string_view line, const Messages& messages);

} // namespace twentyfour::terminal
