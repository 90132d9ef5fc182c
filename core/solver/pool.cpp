#include "solver/pool.hpp"

#include <bit>

namespace twentyfour {
namespace {

constexpr unsigned bits_per_number = 8;
constexpr std::uint64_t number_mask = 0xFF;

void insert_results(Ratio first, Ratio second, ValueSet& values) {
    values.insert(first + second);
    values.insert(first < second ? second - first : first - second);
    values.insert(first * second);
    if (!second.is_zero()) {
        values.insert(first / second);
    }
    if (!first.is_zero()) {
        values.insert(second / first);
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
    std::vector<int> sorted(numbers.begin(), numbers.end());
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
                    insert_results(first, second, pool.values);
                }
            }
        }
    }
    return pools_.emplace(key, std::move(pool)).first->second;
}

std::vector<Pool::Split> Pools::splits_of(Key key, std::size_t size) {
    std::vector<Pool::Split> splits;
    splits.reserve((1U << (size - 1)) - 1);
    for (std::size_t small_size = 1; small_size <= size / 2; ++small_size) {
        for (unsigned chosen = 1; chosen < 1U << size; ++chosen) {
            if (static_cast<std::size_t>(std::popcount(chosen)) != small_size) {
                continue;
            }
            Key small = 0;
            Key large = 0;
            for (std::size_t place = size; place-- > 0;) {
                Key& side = (chosen >> place & 1U) != 0 ? small : large;
                side = side << bits_per_number | (key >> place * bits_per_number & number_mask);
            }
            // Halves come up in both orders, and equal numbers give the same split more than once.
            if (small > large) {
                continue;
            }
            const Pool* const part = &of(small);
            if (std::ranges::find(splits, part, &Pool::Split::small) == splits.end()) {
                splits.push_back({part, &of(large)});
            }
        }
    }
    return splits;
}

} // namespace twentyfour
