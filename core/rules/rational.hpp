#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace twentyfour {

/// An exact fraction, kept in lowest terms with a positive denominator.
/// Arithmetic throws std::overflow_error rather than wrap, and std::domain_error on division by zero.
class Rational {
public:
    constexpr Rational(int whole = 0) : numerator_(whole) {}
    Rational(std::int64_t numerator, std::int64_t denominator);

    [[nodiscard]] constexpr std::int64_t numerator() const { return numerator_; }
    [[nodiscard]] constexpr std::int64_t denominator() const { return denominator_; }
    [[nodiscard]] constexpr bool is_whole() const { return denominator_ == 1; }

    friend constexpr bool operator==(Rational, Rational) = default;

private:
    std::int64_t numerator_;
    std::int64_t denominator_ = 1;
};

Rational operator-(Rational value);
Rational operator+(Rational left, Rational right);
Rational operator-(Rational left, Rational right);
Rational operator*(Rational left, Rational right);
Rational operator/(Rational left, Rational right);
std::strong_ordering operator<=>(Rational left, Rational right);

/// "24", "-3" or "49/5".
std::string to_text(Rational value);

} // namespace twentyfour
