#include "solver/catalogue.hpp"

#include <bit>
#include <cstdlib>
#include <numeric>

namespace twentyfour {
namespace {

// What "simplest" means: the least effort, summed over the steps.
constexpr std::array operator_effort{4, 6, 6, 12};
constexpr int fraction_effort = 60;
constexpr int negative_effort = 30;
constexpr int bracket_effort = 4;

int effort_of_step(Operator op, Ratio result) {
    const auto size = std::bit_width(static_cast<std::uint64_t>(std::abs(result.top / result.bottom)));
    return operator_effort[static_cast<std::size_t>(op)] + static_cast<int>(size) +
           (result.is_whole() ? 0 : fraction_effort) + (result.top < 0 ? negative_effort : 0);
}

int effort_of_brackets(std::optional<Operator> left, Operator op, std::optional<Operator> right) {
    const auto is_looser = [&](std::optional<Operator> side) { return side && is_additive(*side) && !is_additive(op); };
    const bool inverts_chain =
        right && is_additive(*right) == is_additive(op) && (op == Operator::Subtract || op == Operator::Divide);
    return (is_looser(left) ? bracket_effort : 0) + (is_looser(right) || inverts_chain ? bracket_effort : 0);
}

} // namespace

std::vector<Expression> Catalogue::solutions(const Aim& aim) {
    const Range found = entries_for(aim);
    std::vector<Index> order(found.end - found.begin);
    std::iota(order.begin(), order.end(), found.begin);
    std::ranges::sort(order, {}, [&](Index index) { return std::pair(entries_[index].effort, index); });

    std::vector<Expression> expressions;
    expressions.reserve(order.size());
    for (const Index index : order) {
        expressions.push_back(expression_at(index));
    }
    return expressions;
}

Catalogue::Range Catalogue::entries_for(const Aim& aim) {
    if (!aim.pool->is_tabulated()) {
        return search(aim);
    }
    const Ratio* const value = aim.pool->values.find(aim.value);
    if (value == nullptr) {
        return {};
    }
    Range& range = known_[value];
    if (range.empty()) {
        range = search({aim.pool, *value});
    }
    return range;
}

Catalogue::Range Catalogue::search(const Aim& aim) {
    if (aim.pool->size == 1) {
        entries_.push_back({.form = static_cast<Form>(aim.value.top)});
        return {next_index() - 1, next_index()};
    }
    // The sides are all searched first, so that this aim's own entries lie together.
    const std::size_t first_step = last_steps_.size();
    find_last_step(aim, goal_, [&](const Aim& left, Operator op, const Aim& right) {
        const Range lefts = entries_for(left);
        if (const Range rights = lefts.empty() ? Range{} : entries_for(right); !rights.empty()) {
            last_steps_.push_back({lefts, left.value, op, rights, right.value});
        }
        return false;
    });
    const Index begin = next_index();
    for (const LastStep& step : std::span(last_steps_).subspan(first_step)) {
        add_entries(step, aim.value, begin);
    }
    last_steps_.resize(first_step);
    return {begin, next_index()};
}

void Catalogue::add_entries(const LastStep& step, Ratio result, Index first_rival) {
    const int step_effort = effort_of_step(step.op, result);
    for (Index left_index = step.lefts.begin; left_index < step.lefts.end; ++left_index) {
        for (Index right_index = step.rights.begin; right_index < step.rights.end; ++right_index) {
            const Entry& left = entries_[left_index];
            const Entry& right = entries_[right_index];
            const Form form = forms_.join({left.form, step.left}, step.op, {right.form, step.right});
            const int effort =
                left.effort + right.effort + step_effort + effort_of_brackets(left.op, step.op, right.op);
            keep_if_simplest({form, effort, step.op, left_index, right_index}, first_rival);
        }
    }
}

void Catalogue::keep_if_simplest(const Entry& entry, Index first_rival) {
    end_of_form_.resize(forms_.limit());
    Index& end = end_of_form_[entry.form];
    if (end <= first_rival) {
        entries_.push_back(entry);
        end = next_index();
    } else if (Entry& rival = entries_[end - 1]; entry.effort < rival.effort) {
        rival = entry;
    }
}

Expression Catalogue::expression_at(Index index) const {
    const Entry& entry = entries_[index];
    return entry.op ? Expression(expression_at(entry.left), *entry.op, expression_at(entry.right))
                    : Expression(static_cast<int>(entry.form));
}

} // namespace twentyfour
