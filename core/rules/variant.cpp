#include "rules/variant.hpp"

#include "rules/characters.hpp"

#include <algorithm>

namespace twentyfour {

std::optional<Signs> Signs::parse(std::string_view text) {
    Signs signs;
    signs.bits_ = 0;
    for (const char32_t character : plain_characters(text)) {
        if (const std::optional<Operator> op = operator_of(character); op && character != U'、') {
            signs.bits_ |= bit_of(*op);
        } else if (character != ' ' && character != ',' && character != U'、') { // In a list, 、 is a comma.
            return std::nullopt;
        }
    }
    return signs.bits_ != 0 ? std::optional(signs) : std::nullopt;
}

std::vector<Operator> Signs::list() const {
    std::vector<Operator> operators;
    std::ranges::copy_if(all_operators, std::back_inserter(operators), [this](Operator op) { return has(op); });
    return operators;
}

Signs Signs::toggled(Operator op) const {
    Signs signs = *this;
    signs.bits_ ^= bits_ == bit_of(op) ? 0 : bit_of(op);
    return signs;
}

std::string to_text(Signs signs) {
    std::string text;
    std::ranges::transform(signs.list(), std::back_inserter(text), symbol_of);
    return text;
}

bool Variant::is_in_range() const {
    return cards >= fewest_cards && cards <= most_cards && goal.target >= any_target && goal.target <= highest_target;
}

bool Variant::has_use_for_brackets() const {
    return cards > 2 && goal.signs != Signs{Operator::Add} && goal.signs != Signs{Operator::Multiply};
}

} // namespace twentyfour
