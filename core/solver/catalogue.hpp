#pragma once

#include "solver/form.hpp"
#include "solver/pool.hpp"

namespace twentyfour {

/// Lists the distinct ways to reach aims, keeping the simplest expression of each form.
/// It remembers the small aims it has met, so their pools must outlive it.
class Catalogue {
public:
    /// `goal` is that of the pools.
    explicit Catalogue(const Goal& goal) : goal_(goal) {}

    /// Simplest first. The result does not depend on what was asked before.
    std::vector<Expression> solutions(const Aim& aim);
    /// A measure of the memory in use.
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    using Index = std::uint32_t;

    /// An expression: a number, which is then its form, or two earlier entries joined.
    struct Entry {
        Form form = 0;
        int effort = 0;
        std::optional<Operator> op;
        Index left = 0;
        Index right = 0;
    };

    /// The entries that reach one aim.
    struct Range {
        Index begin = 0;
        Index end = 0;

        [[nodiscard]] bool empty() const { return begin == end; }
    };

    struct LastStep {
        Range lefts;
        Ratio left;
        Operator op = Operator::Add;
        Range rights;
        Ratio right;
    };

    Range entries_for(const Aim& aim);
    Range search(const Aim& aim);
    void add_entries(const LastStep& step, Ratio result, Index first_rival);
    void keep_if_simplest(const Entry& entry, Index first_rival);
    [[nodiscard]] Expression expression_at(Index index) const;
    [[nodiscard]] Index next_index() const { return static_cast<Index>(entries_.size()); }

    Goal goal_;
    Forms forms_;
    std::vector<Entry> entries_;
    std::vector<Index> end_of_form_;   ///< For each form, one past its latest entry.
    std::vector<LastStep> last_steps_; ///< A stack, shared by the searches under way.
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<const Ratio*, Range> known_{&arena_}; ///< By the value's place in its pool's table.
};

} // namespace twentyfour
