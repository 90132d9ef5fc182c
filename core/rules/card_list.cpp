#include "rules/card_list.hpp"

#include "rules/characters.hpp"

#include <algorithm>

namespace twentyfour {
namespace {

using Operands = std::vector<Operand>;

std::variant<Operand, ListFault::Kind> read_item(std::u32string_view item, Deck deck) {
    if (const auto rank = rank_of_letter(item.front()); rank && item.size() == 1) {
        if (*rank > highest_rank(deck)) {
            return ListFault::Kind::NotInDeck;
        }
        return Operand{value_of(*rank, deck), rank};
    }
    if (!std::ranges::all_of(item, is_digit)) {
        return ListFault::Kind::NotACard;
    }
    const int value = number_of(item);
    if (value < 1 || value > max_operand_value) {
        return ListFault::Kind::OutOfRange;
    }
    const auto rank = static_cast<Rank>(value);
    const bool is_card = rank <= highest_rank(deck) && value_of(rank, deck) == value;
    return Operand{value, is_card ? std::optional(rank) : std::nullopt};
}

std::variant<Operands, ListFault> read_items(std::string_view text, Deck deck) {
    constexpr std::u32string_view separators = U" ,;、♠♥♣♦";
    const auto characters = plain_characters(text);

    Operands operands;
    operands.reserve(max_operands);
    const std::u32string_view list = characters;
    for (auto begin = list.find_first_not_of(separators); begin != std::u32string_view::npos;) {
        const auto end = list.find_first_of(separators, begin);
        const auto item = list.substr(begin, end - begin);
        const auto read = read_item(item, deck);
        if (const auto* fault = std::get_if<ListFault::Kind>(&read)) {
            return ListFault{.kind = *fault, .item = encode_utf8(item)};
        }
        operands.push_back(std::get<Operand>(read));
        begin = list.find_first_not_of(separators, end);
    }
    return operands;
}

} // namespace

std::variant<std::vector<Operand>, ListFault> parse_operands(std::string_view text, Deck deck) {
    auto read = read_items(text, deck);
    const auto* operands = std::get_if<Operands>(&read);
    if (operands != nullptr && (operands->size() < min_operands || operands->size() > max_operands)) {
        return ListFault{.kind = ListFault::Kind::WrongCount, .count = operands->size()};
    }
    return read;
}

std::variant<Hand, ListFault> parse_hand(std::string_view text, const Variant& variant) {
    const auto read = read_items(text, variant.deck);
    if (const auto* fault = std::get_if<ListFault>(&read)) {
        return *fault;
    }
    const auto& operands = std::get<Operands>(read);
    if (operands.size() != variant.cards) {
        return ListFault{.kind = ListFault::Kind::NotAHand, .count = operands.size()};
    }
    Hand hand;
    for (std::size_t place = 0; place < operands.size(); ++place) {
        const Operand& operand = operands[place];
        if (!operand.rank) {
            return ListFault{.kind = ListFault::Kind::NotInDeck, .item = to_text(operand)};
        }
        // The fifth card takes a suit that its rank does not have yet, if there is one.
        Card card{*operand.rank, all_suits[place % all_suits.size()]};
        for (std::size_t suit = 1; suit < all_suits.size() && std::ranges::count(hand, card) > 0; ++suit) {
            card.suit = all_suits[suit];
        }
        hand.push_back(card);
    }
    return hand;
}

} // namespace twentyfour
