#include "core/solver/brute_force.hpp"

#include <algorithm>

namespace twentyfour::brute_force {
namespace {

struct Remainder {
    std::string text;
    char chain = ' '; ///< '+' or '*', unless it is a number.
    std::vector<Remainder> above;
    std::vector<Remainder> below;
};

void cancel(Remainder& whole) {
    for (auto term = whole.above.begin(); term != whole.above.end();) {
        const auto twin = std::ranges::find(whole.below, term->text, &Remainder::text);
        if (twin == whole.below.end()) {
            ++term;
        } else {
            whole.below.erase(twin);
            term = whole.above.erase(term);
        }
    }
}

std::string sorted_text(std::vector<Remainder>& terms) {
    std::ranges::sort(terms, {}, &Remainder::text);
    std::string text;
    for (const Remainder& term : terms) {
        text += ' ' + term.text;
    }
    return text;
}

Remainder reduce(const Expression& expression) {
    if (expression.is_number()) {
        return {std::to_string(expression.number())};
    }
    const Operator op = expression.op();
    const int neutral = is_additive(op) ? 0 : 1;
    Remainder whole{.chain = is_additive(op) ? '+' : '*'};
    const auto take = [&](const Expression& side, std::vector<Remainder>& above, std::vector<Remainder>& below) {
        const Remainder part = reduce(side);
        if (part.chain == whole.chain) {
            above.insert(above.end(), part.above.begin(), part.above.end());
            below.insert(below.end(), part.below.begin(), part.below.end());
        } else if (evaluate(side) != neutral) {
            above.push_back(part);
        }
    };
    take(expression.left(), whole.above, whole.below);
    if (op == Operator::Add || op == Operator::Multiply) {
        take(expression.right(), whole.above, whole.below);
    } else {
        take(expression.right(), whole.below, whole.above);
    }
    if (whole.above.size() + whole.below.size() > 2) {
        cancel(whole);
    }
    if (whole.below.empty() && whole.above.size() < 2) {
        return whole.above.empty() ? Remainder{std::to_string(neutral)} : whole.above.front();
    }
    whole.text = std::string{'(', whole.chain} + sorted_text(whole.above) + " |" + sorted_text(whole.below) + ')';
    return whole;
}

struct Valued {
    Expression expression;
    Rational value;
};

/// Every expression over the numbers whose bits are set in `chosen`.
std::vector<Valued> expressions_of(const std::vector<int>& numbers, unsigned chosen, const Goal& goal,
                                   std::optional<Rational> wanted) {
    const bool may_be_negative = !goal.signs.has(Operator::Add);
    std::vector<Valued> all;
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        if (chosen == 1U << place) {
            all.push_back({Expression(numbers[place]), numbers[place]});
        }
    }
    for (unsigned part = (chosen - 1) & chosen; part != 0; part = (part - 1) & chosen) {
        const auto rights = expressions_of(numbers, chosen ^ part, goal, {});
        for (const Valued& left : expressions_of(numbers, part, goal, {})) {
            for (const Valued& right : rights) {
                for (const Operator op : all_operators) {
                    const auto value = allowed_step(left.value, op, right.value, goal);
                    if (value && (may_be_negative || value->numerator() >= 0) && value == wanted.value_or(*value)) {
                        all.push_back({Expression(left.expression, op, right.expression), *value});
                    }
                }
            }
        }
    }
    return all;
}

} // namespace

std::optional<Rational> allowed_step(Rational left, Operator op, Rational right, const Goal& goal) {
    const auto value = goal.signs.has(op) ? calculate(left, op, right) : std::nullopt;
    return value && goal.whole_steps && (!value->is_whole() || *value < 0) ? std::nullopt : value;
}

std::string remainder_of(const Expression& expression) {
    return reduce(expression).text;
}

std::set<std::string> remainders(const std::vector<int>& numbers, const Goal& goal) {
    std::set<std::string> found;
    for (const Valued& solution : expressions_of(numbers, (1U << numbers.size()) - 1, goal, goal.target)) {
        found.insert(remainder_of(solution.expression));
    }
    return found;
}

bool can_make(const std::vector<Rational>& values, const Goal& goal) {
    for (std::size_t left = 0; left < values.size(); ++left) {
        auto others = values;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(left));
        for (Rational& place : others) {
            const Rational right = place;
            for (const Operator op : all_operators) {
                if (const auto value = allowed_step(values[left], op, right, goal)) {
                    place = *value;
                    if (can_make(others, goal)) {
                        return true;
                    }
                }
            }
            place = right;
        }
    }
    return values.size() == 1 && values.front() == goal.target;
}

} // namespace twentyfour::brute_force
