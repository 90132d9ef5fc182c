#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace twentyfour {

/// Seeded chance that is the same on every platform, which std::shuffle and the standard distributions are not.
/// The generator is SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58'476D'1CE4'E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D0'49BB'1331'11EB;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1. For bounds the size of this game's, the remainder's bias is under one in 10^13.
    constexpr std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }

    constexpr void shuffle(auto& items) {
        for (std::size_t count = std::size(items); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace twentyfour
