#include "rules/deck.hpp"

#include <algorithm>

namespace twentyfour {
namespace {

struct DeckRules {
    Rank highest = Rank::King;
    std::optional<int> face_value;
};

const DeckRules& rules_of(Deck deck) {
    static constexpr std::array<DeckRules, all_decks.size()> rules{{
        {},
        {.face_value = 10},
        {.face_value = 1},
        {.highest = Rank::Ten},
        {.highest = Rank::Nine},
    }};
    return rules.at(static_cast<std::size_t>(deck));
}

} // namespace

Rank highest_rank(Deck deck) {
    return rules_of(deck).highest;
}

int value_of(Rank rank, Deck deck) {
    const int number = static_cast<int>(rank);
    return rank >= Rank::Jack ? rules_of(deck).face_value.value_or(number) : number;
}

HandValues values_of(const Hand& hand, Deck deck) {
    HandValues values{};
    std::ranges::transform(hand, values.begin(), [deck](Card card) { return value_of(card.rank, deck); });
    return values;
}

HandValues sorted_values_of(const Hand& hand, Deck deck) {
    auto values = values_of(hand, deck);
    std::ranges::sort(values);
    return values;
}

std::vector<Operand> operands_of(const Hand& hand, Deck deck) {
    std::vector<Operand> operands(hand.size());
    std::ranges::transform(hand, operands.begin(), [deck](Card card) {
        return Operand{value_of(card.rank, deck), card.rank};
    });
    return operands;
}

std::vector<int> values_of(std::span<const Operand> operands) {
    std::vector<int> values(operands.size());
    std::ranges::transform(operands, values.begin(), &Operand::value);
    return values;
}

std::string to_text(const Operand& operand) {
    return operand.rank ? std::string(to_text(*operand.rank)) : std::to_string(operand.value);
}

} // namespace twentyfour
