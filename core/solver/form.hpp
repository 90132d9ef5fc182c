#pragma once

#include "solver/ratio.hpp"

#include <memory_resource>
#include <unordered_map>

namespace twentyfour {

/// Stands for what remains of an expression once order, grouping and idle steps are taken out. Two solutions are the
/// same idea when they have the same form. A number from 0 to 99 is its own form.
using Form = std::uint32_t;

/// Gives out forms, from the leaves of an expression up.
class Forms {
public:
    struct Side {
        Form form;
        Ratio value;
    };

    /// Flattens chains of + − and of × ÷, drops terms worth 0 and factors worth 1, cancels a term against the same
    /// one on the other side unless the two are the whole chain, and sorts.
    Form join(const Side& left, Operator op, const Side& right);
    /// Every form given out so far is below this.
    [[nodiscard]] std::size_t limit() const { return first_chain + chains_.size(); }

private:
    static constexpr Form first_chain = 100;

    struct Chain {
        /// Twice a form, plus 1 if it is subtracted or divided by: sorting puts terms that cancel side by side.
        std::array<std::uint32_t, Expression::max_numbers> terms{};
        std::uint8_t size = 0;
        bool is_sum = false;

        void insert(std::uint32_t term);
        void cancel();
        friend bool operator==(const Chain&, const Chain&) = default;
    };

    struct ChainHash {
        std::size_t operator()(const Chain& chain) const;
    };

    void extend(Chain& chain, const Side& side, bool inverted) const;

    std::vector<Chain> chains_;
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<Chain, Form, ChainHash> forms_{&arena_};
};

} // namespace twentyfour
