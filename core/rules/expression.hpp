#pragma once

#include "rules/rational.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace twentyfour {

enum class Operator : std::uint8_t { Add, Subtract, Multiply, Divide };
inline constexpr std::array all_operators{Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide};

/// '+', '-', '*' or '/'.
constexpr char symbol_of(Operator op) {
    return "+-*/"[static_cast<std::size_t>(op)];
}

constexpr bool is_additive(Operator op) {
    return op == Operator::Add || op == Operator::Subtract;
}

/// Empty on division by zero.
std::optional<Rational> calculate(Rational left, Operator op, Rational right);

/// A number, or two expressions joined by an operator. A small value that never allocates.
class Expression {
public:
    static constexpr std::size_t max_numbers = 6;

    explicit Expression(int number = 0) : nodes_{{{.number = number}}} {}
    /// Throws std::length_error past `max_numbers`.
    Expression(const Expression& left, Operator op, const Expression& right);

    [[nodiscard]] bool is_number() const { return root().size == 1; }
    /// Only for a number.
    [[nodiscard]] int number() const { return root().number; }

    // Only for an expression that is not a number.
    [[nodiscard]] Operator op() const { return root().op; }
    [[nodiscard]] Expression left() const;
    [[nodiscard]] Expression right() const;

    friend bool operator==(const Expression&, const Expression&) = default;

private:
    struct Node {
        int number = 0;
        Operator op = Operator::Add;
        std::uint8_t size = 1; ///< Nodes in this subtree.

        friend bool operator==(const Node&, const Node&) = default;
    };

    [[nodiscard]] const Node& root() const { return nodes_.front(); }
    [[nodiscard]] Expression subtree(std::size_t index) const;

    std::array<Node, 2 * max_numbers - 1> nodes_; ///< In prefix order.
};

/// Empty if it divides by zero.
std::optional<Rational> evaluate(const Expression& expression);

struct Step {
    Rational left;
    Operator op = Operator::Add;
    Rational right;
    Rational result;

    friend bool operator==(const Step&, const Step&) = default;
};

/// The operations in working order, the left side first. Throws std::bad_optional_access if one divides by zero.
std::vector<Step> steps(const Expression& expression);

/// ASCII with no spare brackets, such as "8/(3-8/3)". Both (1+2)+3 and 1+(2+3) give "1+2+3".
std::string to_text(const Expression& expression);

} // namespace twentyfour
