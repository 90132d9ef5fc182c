#pragma once

#include "solver/ratio.hpp"

#include <algorithm>
#include <memory_resource>
#include <span>
#include <unordered_map>

namespace twentyfour {

/// The different values that up to three numbers can make. They are negative only where the goal needs that.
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
    /// The target of `goal` does not matter here.
    explicit Pools(const Goal& goal) : goal_(goal) {}

    [[nodiscard]] const Goal& goal() const { return goal_; }

    /// Takes one to six numbers from 1 to 99.
    const Pool& of(std::span<const int> numbers);
    [[nodiscard]] std::size_t size() const { return pools_.size(); }

private:
    /// The numbers in order of size, one to a byte.
    using Key = std::uint64_t;

    const Pool& of(Key key);
    std::vector<Pool::Split> splits_of(Key key, std::size_t size);

    Goal goal_;
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<Key, Pool> pools_{&arena_};
};

/// A value to be made from all the numbers of a pool.
struct Aim {
    const Pool* pool;
    Ratio value;
};

/// Calls `visit(left, op, right)` for each step that may join `known` and the pool `rest` into `wanted`, until that
/// returns true, and says whether it did. This is the innermost loop: calls here cost a third of the whole search.
template <typename Visit>
[[gnu::always_inline]] inline bool find_step_with(const Aim& known, const Pool* rest, Ratio wanted, const Goal& goal,
                                                  const Visit& visit) {
    using enum Operator;
    const Ratio value = known.value;
    const auto is_open = [&](Operator op, Ratio needed) __attribute__((always_inline)) {
        // A table holds only the values that the goal allows.
        return (rest->is_tabulated() ? rest->values.find(needed) != nullptr : !goal.whole_steps || needed.is_whole()) &&
               goal.signs.has(op);
    };
    const auto rest_first = [&](Ratio needed, Operator op) __attribute__((always_inline)) {
        return is_open(op, needed) && visit(Aim{rest, needed}, op, known);
    };
    const auto rest_second = [&](Operator op, Ratio needed) __attribute__((always_inline)) {
        return is_open(op, needed) && visit(known, op, Aim{rest, needed});
    };
    // Where there is a +, it takes the place of subtracting zero or less.
    const bool takes_away =
        wanted < value || (!goal.signs.has(Add) && (goal.needs_negative_steps() || wanted == value));
    if ((takes_away ? rest_second(Subtract, value - wanted) : rest_first(wanted - value, Add)) ||
        rest_first(wanted + value, Subtract)) {
        return true;
    }
    if (!value.is_zero()) {
        return rest_first(wanted / value, Multiply) || rest_first(wanted * value, Divide) ||
               (!wanted.is_zero() && rest_second(Divide, value / wanted));
    }
    // Zero times anything, or else over anything. The zero took two numbers and the target another, so the rest are
    // tabulated.
    const Operator op = goal.signs.has(Multiply) ? Multiply : Divide;
    return wanted.is_zero() && goal.signs.has(op) &&
           std::ranges::any_of(rest->values.all(), [known, rest, op, &visit](Ratio other) {
               return (op == Multiply || !other.is_zero()) && visit(known, op, Aim{rest, other});
           });
}

/// Works back from an aim: calls `visit(left, op, right)` for each last step that may reach it, until that returns
/// true, and says whether it did. A side with a tabulated pool is sure to be reachable; a larger one is yet to be
/// tried.
template <typename Visit>
bool find_last_step(const Aim& aim, const Goal& goal, const Visit& visit) {
    for (const Pool::Split& split : aim.pool->splits) {
        for (const Ratio value : split.small->values.all()) {
            if (find_step_with({split.small, value}, split.large, aim.value, goal, visit)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace twentyfour
