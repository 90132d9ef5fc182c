#pragma once

#include "rules/deck.hpp"

namespace twentyfour {

/// A card as an answer names it: by its letter, or else by its value.
struct Mention {
    int number = 0;
    std::optional<Rank> letter;
};

/// For each mention, the index of the operand that it uses up, or nothing if none is left for it.
/// Letters choose first, since a number may stand for any card of its value.
std::vector<std::optional<std::size_t>> match_cards(std::span<const Mention> mentions,
                                                    std::span<const Operand> operands);

} // namespace twentyfour
