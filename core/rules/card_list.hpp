#pragma once

#include "rules/variant.hpp"

#include <variant>

namespace twentyfour {

inline constexpr std::size_t min_operands = 2;
inline constexpr std::size_t max_operands = Expression::max_numbers;
inline constexpr int max_operand_value = 99;

/// Why a list of cards could not be read.
struct ListFault {
    enum class Kind : std::uint8_t {
        NotACard,   ///< `item` is neither a number nor A, J, Q or K.
        OutOfRange, ///< `item` is a number outside 1 to 99.
        NotInDeck,  ///< The deck has no such card as `item`.
        WrongCount, ///< There are `count` items, not 2 to 6.
        NotAHand    ///< There are `count` items, and a hand has another number.
    };

    Kind kind = Kind::NotACard;
    std::string item; ///< As typed, so it may hold control characters.
    std::size_t count = 0;
};

/// Reads 2 to 6 cards or numbers, such as "A 5, K；10". White space, commas and semicolons separate them, full-width
/// forms are read, and suit signs are skipped. A number has a rank if that rank counts the same in the deck.
std::variant<std::vector<Operand>, ListFault> parse_operands(std::string_view text, Deck deck);

/// Reads a hand of the variant in the same way, and gives its cards the suits ♠ ♥ ♣ ♦ in turn.
std::variant<Hand, ListFault> parse_hand(std::string_view text, const Variant& variant);

} // namespace twentyfour
