#include "solver/technique.hpp"

#include "rules/variant.hpp"

#include <algorithm>
#include <cstdlib>

namespace twentyfour {
namespace {

struct Term {
    Expression expression;
    Rational value;
    bool inverted; ///< Subtracted, or divided by.
};

void add_terms(const Expression& expression, bool of_sum, bool inverted, std::vector<Term>& terms) {
    if (expression.is_number() || is_additive(expression.op()) != of_sum) {
        terms.push_back({expression, evaluate(expression).value(), inverted});
        return;
    }
    const bool inverts = expression.op() == Operator::Subtract || expression.op() == Operator::Divide;
    add_terms(expression.left(), of_sum, inverted, terms);
    add_terms(expression.right(), of_sum, inverted != inverts, terms);
}

/// The terms of a sum, or the factors of a product.
std::vector<Term> terms_of(const Expression& chain) {
    std::vector<Term> terms;
    add_terms(chain, is_additive(chain.op()), false, terms);
    return terms;
}

/// Whether some product has a factor that was worked out to be 1, or two that divide to 1.
bool makes_one(const Expression& expression) {
    if (expression.is_number()) {
        return false;
    }
    const auto terms = terms_of(expression);
    const auto gives_one = [&](const Term& factor) {
        if (factor.value == 1) {
            return !factor.expression.is_number();
        }
        return std::ranges::any_of(
            terms, [&](const Term& other) { return other.value == factor.value && other.inverted != factor.inverted; });
    };
    return std::ranges::any_of(terms, [&](const Term& term) {
        return (!is_additive(expression.op()) && gives_one(term)) || makes_one(term.expression);
    });
}

bool multiplies(const Step& step) {
    return step.op == Operator::Multiply && step.left != 1 && step.right != 1;
}

Technique technique_of_outline(const Expression& solution) {
    if (solution.is_number()) {
        return Technique::AllAdded;
    }
    const auto worked = steps(solution);
    const Step& last = worked.back();
    if (is_additive(last.op)) {
        // When one term is 24 already, the others only cancel.
        for (const Term& term : terms_of(solution)) {
            if (term.value == standard_target && !term.inverted) {
                return technique_of_outline(term.expression);
            }
        }
        return std::ranges::any_of(worked, multiplies) ? Technique::ProductAndRest : Technique::AllAdded;
    }
    if (last.right == 1) {
        return technique_of_outline(solution.left());
    }
    if (last.op == Operator::Divide) {
        return Technique::DividingDown;
    }
    switch (std::min(std::abs(last.left.numerator()), std::abs(last.right.numerator()))) {
    case 2:
        return Technique::TwoTimesTwelve;
    case 3:
        return Technique::ThreeTimesEight;
    case 4:
        return Technique::FourTimesSix;
    default:
        return technique_of_outline(last.left == 1 ? solution.right() : solution.left());
    }
}

} // namespace

Technique technique_of(const Expression& solution) {
    if (std::ranges::any_of(steps(solution), [](const Step& step) { return !step.result.is_whole(); })) {
        return Technique::Fraction;
    }
    return makes_one(solution) ? Technique::MakingOne : technique_of_outline(solution);
}

} // namespace twentyfour
