#pragma once

#include "rules/variant.hpp"

namespace twentyfour {

/// A fraction that is never reduced, which spares the searches a greatest common divisor at every step.
///
/// Nothing here checks for overflow, because the solver's limits rule it out. A step at most doubles the product of
/// its operands' largest terms, and a comparison multiplies two ratios that between them use the target and each number
/// once. No term can therefore pass 2^5 × 9,999 × 99^6, which is a thirtieth of what 64 bits hold.
struct Ratio {
    std::int64_t top = 0;
    std::int64_t bottom = 1;

    [[nodiscard]] constexpr bool is_zero() const { return top == 0; }
    [[nodiscard]] constexpr bool is_one() const { return top == bottom; }
    [[nodiscard]] constexpr bool is_whole() const { return top % bottom == 0; }

    friend constexpr bool operator==(Ratio left, Ratio right) {
        return left.top * right.bottom == right.top * left.bottom;
    }
    friend constexpr bool operator<(Ratio left, Ratio right) {
        return left.top * right.bottom < right.top * left.bottom;
    }
    friend constexpr Ratio operator+(Ratio left, Ratio right) {
        return {left.top * right.bottom + right.top * left.bottom, left.bottom * right.bottom};
    }
    friend constexpr Ratio operator-(Ratio left, Ratio right) {
        return {left.top * right.bottom - right.top * left.bottom, left.bottom * right.bottom};
    }
    friend constexpr Ratio operator*(Ratio left, Ratio right) {
        return {left.top * right.top, left.bottom * right.bottom};
    }
    /// The divisor must not be zero. The bottom stays positive.
    friend constexpr Ratio operator/(Ratio left, Ratio right) {
        const Ratio quotient{left.top * right.bottom, left.bottom * right.top};
        return right.top < 0 ? Ratio{-quotient.top, -quotient.bottom} : quotient;
    }
};

} // namespace twentyfour
