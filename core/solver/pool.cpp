#include "solver/pool.hpp"

#include <bit>

namespace twentyfour {
namespace {

constexpr unsigned bits_per_number = 8;
constexpr std::uint64_t number_mask = 0xFF;
constexpr std::size_t max_splits = (1U << (Expression::max_numbers - 1)) - 1;

void insert_results(Ratio first, Ratio second, const Goal& goal, ValueSet& values) {
    if (goal.signs.has(Operator::Add)) {
        values.insert(first + second);
    }
    if (goal.signs.has(Operator::Subtract)) {
        const Ratio difference = first < second ? second - first : first - second;
        values.insert(difference);
        if (goal.needs_negative_steps()) {
            values.insert(Ratio{} - difference);
        }
    }
    if (goal.signs.has(Operator::Multiply)) {
        values.insert(first * second);
    }
    for (const auto& [top, bottom] : {std::pair(first, second), std::pair(second, first)}) {
        if (goal.signs.has(Operator::Divide) && !bottom.is_zero() && (!goal.whole_steps || (top / bottom).is_whole())) {
            values.insert(top / bottom);
        }
    }
}

} // namespace

std::uint8_t ValueSet::slot_of(Ratio value) const {
    // Terms stay under 2^53, so equal ratios divide to the same double. It only picks the slot: equality is exact.
    const double quotient = static_cast<double>(value.top) / static_cast<double>(value.bottom);
    auto slot = static_cast<std::uint8_t>(std::bit_cast<std::uint64_t>(quotient) * 0x9E3779B97F4A7C15U >> 56U);
    while (slots_[slot] != 0 && values_[slots_[slot] - 1U] != value) {
        ++slot;
    }
    return slot;
}

void ValueSet::insert(Ratio value) {
    if (std::uint8_t& position = slots_[slot_of(value)]; position == 0) {
        values_.push_back(value);
        position = static_cast<std::uint8_t>(values_.size());
    }
}

const Ratio* ValueSet::find(Ratio value) const {
    const std::uint8_t position = slots_[slot_of(value)];
    return position == 0 ? nullptr : &values_[position - 1U];
}

const Pool& Pools::of(std::span<const int> numbers) {
    std::array<int, Expression::max_numbers> sorted{}; // Spare places stay zero, and add nothing to the key.
    std::ranges::copy(numbers, sorted.begin());
    std::ranges::sort(sorted);
    Key key = 0;
    for (const int number : sorted) {
        key = key << bits_per_number | static_cast<Key>(number);
    }
    return of(key);
}

const Pool& Pools::of(Key key) {
    if (const auto known = pools_.find(key); known != pools_.end()) {
        return known->second;
    }
    Pool pool{.size = (std::bit_width(key) + bits_per_number - 1) / bits_per_number};
    pool.splits = splits_of(key, pool.size);
    if (pool.size == 1) {
        pool.values.insert({static_cast<std::int64_t>(key)});
    } else if (pool.is_tabulated()) {
        for (const auto& [small, large] : pool.splits) {
            for (const Ratio first : small->values.all()) {
                for (const Ratio second : large->values.all()) {
                    insert_results(first, second, goal_, pool.values);
                }
            }
        }
    }
    return pools_.emplace(key, std::move(pool)).first->second;
}

std::vector<Pool::Split> Pools::splits_of(Key key, std::size_t size) {
    // Each bit of `chosen` sends one number to a side. The last number never moves, so no split comes up mirrored.
    const unsigned choices = (1U << (size - 1)) - 1;
    std::array<std::pair<Key, Key>, max_splits> room;
    const auto sides = std::span(room).first(choices);
    for (unsigned chosen = 1; chosen <= choices; ++chosen) {
        std::array<Key, 2> keys{};
        for (std::size_t place = size; place-- > 0;) {
            Key& side = keys[chosen >> place & 1U];
            side = side << bits_per_number | (key >> place * bits_per_number & number_mask);
        }
        sides[chosen - 1] = std::minmax(keys[0], keys[1]);
    }
    // Fewer numbers make a lower key, so the most uneven splits sort first. Equal numbers make repeats.
    std::ranges::sort(sides);
    std::vector<Pool::Split> splits;
    splits.reserve(choices);
    for (const auto& [small, large] : std::span(sides.begin(), std::unique(sides.begin(), sides.end()))) {
        splits.push_back({&of(small), &of(large)});
    }
    return splits;
}

} // namespace twentyfour
