#include "judge/judge.hpp"

#include "judge/answer_reader.hpp"
#include "rules/characters.hpp"
#include "solver/solver.hpp"

#include <algorithm>

namespace twentyfour {
namespace {

using Kind = Verdict::Kind;

struct CardUse {
    std::vector<int> values; ///< Of the answer's cards that are in the hand, from left to right.
    std::vector<Term> foreign;
    std::vector<Operand> unused;
};

CardUse card_use(std::span<const Term> terms, std::span<const Operand> operands) {
    std::vector<Term> cards;
    std::vector<Mention> mentions;
    for (const Term& term : terms) {
        if (term.kind == Term::Kind::Card) {
            cards.push_back(term);
            mentions.push_back(term.card);
        }
    }
    const auto matches = match_cards(mentions, operands);

    CardUse use;
    for (std::size_t card = 0; card < cards.size(); ++card) {
        if (matches[card]) {
            use.values.push_back(operands[*matches[card]].value);
        } else {
            use.foreign.push_back(cards[card]);
        }
    }
    for (std::size_t operand = 0; operand < operands.size(); ++operand) {
        if (std::find(matches.begin(), matches.end(), operand) == matches.end()) {
            use.unused.push_back(operands[operand]);
        }
    }
    return use;
}

/// The value, or else the verdict on the first step that cannot be taken.
std::variant<Rational, Verdict> work_out(std::span<const Term> terms, std::span<const int> card_values,
                                         const Goal& goal) {
    std::vector<Rational> stack;
    auto card_value = card_values.begin();
    for (const Term& term : terms) {
        if (term.kind == Term::Kind::Card) {
            stack.emplace_back(*card_value++);
        } else if (term.kind == Term::Kind::Negate) {
            stack.back() = -stack.back();
        } else {
            const Rational right = stack.back();
            stack.pop_back();
            const auto result = calculate(stack.back(), term.op, right);
            if (!result) {
                return Verdict{.kind = Kind::DivideByZero, .goal = goal, .marks = {term.span}};
            }
            stack.back() = *result;
        }
        if (const std::optional<Malformation> fault = fault_of_step(stack.back(), goal)) {
            return Verdict{.kind = Kind::Malformed, .goal = goal, .reason = *fault, .marks = {term.sign}};
        }
    }
    return stack.back();
}

/// An expression with no negative step, or its negative.
struct Signed {
    Expression size;
    bool is_negative = false;
};

Signed joined(const Signed& left, Operator op, const Signed& right) {
    if (!is_additive(op)) {
        return {{left.size, op, right.size}, left.is_negative != right.is_negative};
    }
    const bool is_right_negative = right.is_negative != (op == Operator::Subtract);
    if (left.is_negative == is_right_negative) {
        return {{left.size, Operator::Add, right.size}, left.is_negative};
    }
    return evaluate(left.size) < evaluate(right.size)
               ? Signed{{right.size, Operator::Subtract, left.size}, is_right_negative}
               : Signed{{left.size, Operator::Subtract, right.size}, left.is_negative};
}

Verdict wrong_cards(const CardUse& use, std::u32string_view answer, const Goal& goal) {
    Verdict verdict{.kind = Kind::WrongCards, .goal = goal, .unused = use.unused};
    for (const Term& term : use.foreign) {
        const auto written = answer.substr(term.span.begin, term.span.end - term.span.begin);
        verdict.foreign.push_back(term.card.letter ? std::string(to_text(*term.card.letter)) : encode_utf8(written));
        verdict.marks.push_back(term.span);
    }
    return verdict;
}

/// Drops the operators and opening brackets at the end, then closes the brackets still open.
std::u32string completed(std::u32string answer) {
    while (!answer.empty() &&
           (answer.back() == ' ' || operator_of(answer.back()) || is_opening_bracket(answer.back()))) {
        answer.pop_back();
    }
    return answer + closers_for(answer);
}

} // namespace

Verdict judge(std::span<const Operand> operands, std::string_view answer, const Goal& goal) {
    const auto characters = plain_characters(answer);
    if (characters.size() <= max_answer_length && trimmed(characters) == U"?") {
        const bool solvable = is_solvable(values_of(operands), goal);
        return {.kind = solvable ? Kind::WrongClaim : Kind::RightClaim, .goal = goal};
    }

    const auto read = read_answer(characters, goal);
    if (const auto* fault = std::get_if<SyntaxFault>(&read)) {
        return {.kind = Kind::Malformed, .goal = goal, .reason = fault->reason, .marks = {fault->span}};
    }
    const auto& terms = std::get<std::vector<Term>>(read);

    const CardUse use = card_use(terms, operands);
    if (!use.foreign.empty()) {
        return wrong_cards(use, characters, goal);
    }

    const auto result = work_out(terms, use.values, goal);
    if (!use.unused.empty()) {
        Verdict verdict = wrong_cards(use, characters, goal);
        verdict.makes_target_early =
            std::holds_alternative<Rational>(result) && std::get<Rational>(result) == goal.target;
        return verdict;
    }
    if (const auto* fault = std::get_if<Verdict>(&result)) {
        return *fault;
    }
    const auto value = std::get<Rational>(result);
    return {.kind = value == goal.target ? Kind::Right : Kind::WrongValue, .goal = goal, .value = value};
}

Verdict judge(const Puzzle& puzzle, std::string_view answer) {
    return judge(operands_of(puzzle.cards, puzzle.variant.deck), answer, puzzle.goal());
}

Expression way_of(const Puzzle& puzzle, std::string_view right_answer) {
    const auto terms = std::get<std::vector<Term>>(read_answer(plain_characters(right_answer), puzzle.goal()));
    const CardUse use = card_use(terms, operands_of(puzzle.cards, puzzle.variant.deck));
    std::vector<Signed> stack;
    std::size_t cards = 0;
    for (const Term& term : terms) {
        if (term.kind == Term::Kind::Card) {
            stack.push_back({Expression(use.values.at(cards++))});
        } else if (term.kind == Term::Kind::Negate) {
            stack.back().is_negative = !stack.back().is_negative;
        } else {
            const Signed right = stack.back();
            stack.pop_back();
            stack.back() = joined(stack.back(), term.op, right);
        }
    }
    return stack.back().size;
}

std::optional<Malformation> fault_of_step(Rational result, const Goal& goal) {
    if (!goal.whole_steps || (result.is_whole() && result >= 0)) {
        return std::nullopt;
    }
    return result.is_whole() ? Malformation::NegativeStep : Malformation::FractionStep;
}

std::optional<Rational> value_so_far(const Puzzle& puzzle, std::string_view answer) {
    const auto read = read_answer(completed(plain_characters(answer)), puzzle.goal());
    const auto* terms = std::get_if<std::vector<Term>>(&read);
    if (terms == nullptr) {
        return std::nullopt;
    }
    const CardUse use = card_use(*terms, operands_of(puzzle.cards, puzzle.variant.deck));
    if (!use.foreign.empty()) {
        return std::nullopt;
    }
    const auto result = work_out(*terms, use.values, puzzle.goal());
    const auto* value = std::get_if<Rational>(&result);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

} // namespace twentyfour
