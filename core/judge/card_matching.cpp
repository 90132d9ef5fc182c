#include "judge/card_matching.hpp"

namespace twentyfour {

std::vector<std::optional<std::size_t>> match_cards(std::span<const Mention> mentions,
                                                    std::span<const Operand> operands) {
    std::vector<std::optional<std::size_t>> matches(mentions.size());
    std::vector<bool> used(operands.size());
    const auto match_where = [&](auto fits) {
        for (std::size_t mention = 0; mention < mentions.size(); ++mention) {
            for (std::size_t operand = 0; operand < operands.size() && !matches[mention]; ++operand) {
                if (!used[operand] && fits(mentions[mention], operands[operand])) {
                    used[operand] = true;
                    matches[mention] = operand;
                }
            }
        }
    };
    const auto by_value = [](const Mention& mention, const Operand& operand) {
        return !mention.letter && mention.number == operand.value;
    };

    match_where([](const Mention& mention, const Operand& operand) {
        return mention.letter && mention.letter == operand.rank;
    });
    // Where faces count 10, a typed 10 means the ten before it means a king.
    match_where([&](const Mention& mention, const Operand& operand) {
        return by_value(mention, operand) && operand.rank < Rank::Jack;
    });
    match_where(by_value);
    return matches;
}

} // namespace twentyfour
