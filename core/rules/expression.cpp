#include "rules/expression.hpp"

#include <algorithm>
#include <stdexcept>

namespace twentyfour {
namespace {

Rational work_out(const Expression& expression, std::vector<Step>& done) {
    if (expression.is_number()) {
        return expression.number();
    }
    const Rational left = work_out(expression.left(), done);
    const Rational right = work_out(expression.right(), done);
    done.push_back({left, expression.op(), right, calculate(left, expression.op(), right).value()});
    return done.back().result;
}

/// How tightly an expression must hold together to stand in some place without brackets.
enum class Binding : std::uint8_t { Sum, Product, Number };

void write(const Expression& expression, Binding needed, std::string& text) {
    if (expression.is_number()) {
        text += std::to_string(expression.number());
        return;
    }
    const Operator op = expression.op();
    const Binding own = is_additive(op) ? Binding::Sum : Binding::Product;
    const Binding tighter = is_additive(op) ? Binding::Product : Binding::Number;
    if (own < needed) {
        text += '(';
    }
    write(expression.left(), own, text);
    text += symbol_of(op);
    write(expression.right(), op == Operator::Subtract || op == Operator::Divide ? tighter : own, text);
    if (own < needed) {
        text += ')';
    }
}

} // namespace

std::optional<Rational> calculate(Rational left, Operator op, Rational right) {
    switch (op) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    case Operator::Divide:
        break;
    }
    return right == 0 ? std::nullopt : std::optional(left / right);
}

Expression::Expression(const Expression& left, Operator op, const Expression& right) {
    const std::size_t size = 1U + left.root().size + right.root().size;
    if (size > nodes_.size()) {
        throw std::length_error("an expression holds at most six numbers");
    }
    nodes_.front() = {.op = op, .size = static_cast<std::uint8_t>(size)};
    std::copy_n(left.nodes_.begin(), left.root().size, nodes_.begin() + 1);
    std::copy_n(right.nodes_.begin(), right.root().size, nodes_.begin() + 1 + left.root().size);
}

Expression Expression::left() const {
    return subtree(1);
}

Expression Expression::right() const {
    return subtree(1U + nodes_[1].size);
}

Expression Expression::subtree(std::size_t index) const {
    Expression part;
    std::copy_n(nodes_.begin() + index, nodes_[index].size, part.nodes_.begin());
    return part;
}

std::optional<Rational> evaluate(const Expression& expression) {
    if (expression.is_number()) {
        return expression.number();
    }
    const auto left = evaluate(expression.left());
    const auto right = evaluate(expression.right());
    return left && right ? calculate(*left, expression.op(), *right) : std::nullopt;
}

std::vector<Step> steps(const Expression& expression) {
    std::vector<Step> done;
    work_out(expression, done);
    return done;
}

std::string to_text(const Expression& expression) {
    std::string text;
    write(expression, Binding::Sum, text);
    return text;
}

} // namespace twentyfour
