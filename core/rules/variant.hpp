#pragma once

#include "rules/deck.hpp"
#include "rules/expression.hpp"

namespace twentyfour {

inline constexpr int standard_target = 24;
inline constexpr std::size_t standard_cards = 4;

// What can be dealt and played. The solver and the judge go further.
inline constexpr std::size_t fewest_cards = 2;
inline constexpr std::size_t most_cards = 5;
inline constexpr int highest_target = 100;
/// A variant with this target has a new one for each hand.
inline constexpr int any_target = 0;

/// Some of + − × ÷. All four, unless it says otherwise.
class Signs {
public:
    constexpr Signs() = default;
    constexpr Signs(std::initializer_list<Operator> operators) : bits_(0) {
        for (const Operator op : operators) {
            bits_ |= bit_of(op);
        }
    }

    /// Reads "+-" or "× ÷", in any of the ways that operators are typed. Empty if there is anything else, or no sign.
    static std::optional<Signs> parse(std::string_view text);

    [[nodiscard]] constexpr bool has(Operator op) const { return (bits_ & bit_of(op)) != 0; }
    [[nodiscard]] std::vector<Operator> list() const;
    /// With `op` added, or taken out unless it is the last.
    [[nodiscard]] Signs toggled(Operator op) const;

    friend constexpr bool operator==(Signs, Signs) = default;

private:
    static constexpr unsigned bit_of(Operator op) { return 1U << static_cast<unsigned>(op); }

    unsigned bits_ = (1U << all_operators.size()) - 1;
};

/// "+-*/".
std::string to_text(Signs signs);

/// What is to be made of some numbers, and how.
struct Goal {
    int target = standard_target;
    Signs signs;
    bool whole_steps = false; ///< Every step must be a whole number, and not negative.

    /// Elsewhere, any solution can be rewritten without a negative step. But 10 − (1 − 5) needs + for that.
    [[nodiscard]] constexpr bool needs_negative_steps() const {
        return !whole_steps && signs.has(Operator::Subtract) && !signs.has(Operator::Add);
    }

    friend constexpr bool operator==(const Goal&, const Goal&) = default;
};

/// A kind of puzzle. As it stands, it is the standard one.
struct Variant {
    Deck deck = Deck::Standard;
    std::size_t cards = standard_cards;
    Goal goal;

    /// Four cards of any deck, to make 24 in any way. Only this is rated, and has levels that are fitted to people.
    [[nodiscard]] constexpr bool is_standard() const { return cards == standard_cards && goal == Goal{}; }
    /// Whether every part is within what can be dealt. It may still have no hand with a solution.
    [[nodiscard]] bool is_in_range() const;
    /// Whether brackets can ever change what an answer makes.
    [[nodiscard]] bool has_use_for_brackets() const;

    friend constexpr bool operator==(const Variant&, const Variant&) = default;
};

/// Cards on the table, and the variant that they are played under, which has their own target.
struct Puzzle {
    Hand cards;
    Variant variant;

    [[nodiscard]] HandValues values() const { return values_of(cards, variant.deck); }
    [[nodiscard]] const Goal& goal() const { return variant.goal; }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace twentyfour
