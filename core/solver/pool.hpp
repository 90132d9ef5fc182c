#pragma once

#include "solver/ratio.hpp"

#include <algorithm>
#include <memory_resource>
#include <span>
#include <unordered_map>

namespace twentyfour {

/// The different values that up to three numbers can make, none of them negative.
class ValueSet {
public:
    void insert(Ratio value);
    /// The set's own copy of the value, or null.
    [[nodiscard]] const Ratio* find(Ratio value) const;
    [[nodiscard]] std::span<const Ratio> all() const { return values_; }

private:
    [[nodiscard]] std::uint8_t slot_of(Ratio value) const;

    std::vector<Ratio> values_;
    /// An open hash table of positions in `values_`, counted from 1. Three numbers make at most 75 values.
    std::array<std::uint8_t, 256> slots_{};
};

/// Some numbers in no order, with what the search needs to know about them whichever hand they come from.
struct Pool {
    /// Larger pools are cheaper to search than to tabulate.
    static constexpr std::size_t max_tabulated = 3;

    struct Split {
        const Pool* small;
        const Pool* large;
    };

    std::size_t size = 0;
    std::vector<Split> splits; ///< Each way to part the numbers in two, the most uneven first.
    ValueSet values;           ///< Only if `is_tabulated`, as the small side of a split always is.

    [[nodiscard]] bool is_tabulated() const { return size <= max_tabulated; }
};

/// Makes each pool once. Pools stay where they are for as long as this lives.
class Pools {
public:
    /// Takes one to six numbers from 1 to 99.
    const Pool& of(std::span<const int> numbers);
    [[nodiscard]] std::size_t size() const { return pools_.size(); }

private:
    /// The numbers in order of size, one to a byte.
    using Key = std::uint64_t;

    const Pool& of(Key key);
    std::vector<Pool::Split> splits_of(Key key, std::size_t size);

    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<Key, Pool> pools_{&arena_};
};

/// A value to be made from all the numbers of a pool.
struct Goal {
    const Pool* pool;
    Ratio value;
};

/// Works back from a goal: calls `visit(left, op, right)` for each last step that may reach it, until that returns
/// true, and says whether it did. A side with a tabulated pool is sure to be reachable; a larger one is yet to be
/// tried.
template <typename Visit>
bool find_last_step(const Goal& goal, const Visit& visit) {
    const Ratio wanted = goal.value;
    for (const Pool::Split& split : goal.pool->splits) {
        const Pool* const large = split.large;
        const auto is_open = [&](Ratio value) { return !large->is_tabulated() || large->values.find(value); };
        for (const Ratio value : split.small->values.all()) {
            const Goal known{split.small, value};
            const auto rest_first = [&](Ratio rest, Operator op) {
                return is_open(rest) && visit(Goal{large, rest}, op, known);
            };
            const auto rest_second = [&](Operator op, Ratio rest) {
                return is_open(rest) && visit(known, op, Goal{large, rest});
            };
            if ((wanted < value ? rest_second(Operator::Subtract, value - wanted)
                                : rest_first(wanted - value, Operator::Add)) ||
                rest_first(wanted + value, Operator::Subtract)) {
                return true;
            }
            if (!value.is_zero()) {
                if (rest_first(wanted / value, Operator::Multiply) || rest_first(wanted * value, Operator::Divide) ||
                    (!wanted.is_zero() && rest_second(Operator::Divide, value / wanted))) {
                    return true;
                }
            } else if (wanted.is_zero()) {
                // Zero times anything. The zero took two numbers and the target another, so the rest are tabulated.
                if (std::ranges::any_of(large->values.all(),
                                        [&](Ratio rest) { return rest_second(Operator::Multiply, rest); })) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace twentyfour
