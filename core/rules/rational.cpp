#include "rules/rational.hpp"

#include <limits>
#include <numeric>
#include <stdexcept>

namespace twentyfour {
namespace {

void require_fit(bool fits) {
    if (!fits) {
        throw std::overflow_error("a fraction does not fit in 64 bits");
    }
}

std::int64_t sum(std::int64_t left, std::int64_t right) {
    std::int64_t result = 0;
    require_fit(!__builtin_add_overflow(left, right, &result));
    return result;
}

std::int64_t product(std::int64_t left, std::int64_t right) {
    std::int64_t result = 0;
    require_fit(!__builtin_mul_overflow(left, right, &result));
    return result;
}

} // namespace

Rational::Rational(std::int64_t numerator, std::int64_t denominator)
    : numerator_(numerator), denominator_(denominator) {
    if (denominator == 1 && numerator != std::numeric_limits<std::int64_t>::min()) {
        return;
    }
    if (denominator == 0) {
        throw std::domain_error("division by zero");
    }
    // The lowest integer has no negative. With it kept out, changing a sign is always safe.
    constexpr auto lowest = std::numeric_limits<std::int64_t>::min();
    require_fit(numerator != lowest && denominator != lowest);
    const auto divisor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    numerator_ /= divisor;
    denominator_ /= divisor;
}

Rational operator-(Rational value) {
    return {-value.numerator(), value.denominator()};
}

Rational operator+(Rational left, Rational right) {
    return {sum(product(left.numerator(), right.denominator()), product(right.numerator(), left.denominator())),
            product(left.denominator(), right.denominator())};
}

Rational operator-(Rational left, Rational right) {
    return left + -right;
}

Rational operator*(Rational left, Rational right) {
    return {product(left.numerator(), right.numerator()), product(left.denominator(), right.denominator())};
}

Rational operator/(Rational left, Rational right) {
    return {product(left.numerator(), right.denominator()), product(left.denominator(), right.numerator())};
}

std::strong_ordering operator<=>(Rational left, Rational right) {
    return product(left.numerator(), right.denominator()) <=> product(right.numerator(), left.denominator());
}

std::string to_text(Rational value) {
    const auto numerator = std::to_string(value.numerator());
    return value.is_whole() ? numerator : numerator + '/' + std::to_string(value.denominator());
}

} // namespace twentyfour
