#pragma once

#include <algorithm>
#include <cstdint>

namespace engine {

/// A colour with straight (not premultiplied) alpha. The default is clear.
struct Color {
    std::uint32_t rgb = 0;
    std::uint8_t alpha = 0;

    friend bool operator==(Color, Color) = default;

    constexpr Color faded(float opacity) const {
        return {rgb, static_cast<std::uint8_t>(static_cast<float>(alpha) * std::clamp(opacity, 0.F, 1.F))};
    }
    constexpr std::uint32_t argb() const { return static_cast<std::uint32_t>(alpha) << 24U | rgb; }
};

constexpr Color opaque(std::uint32_t rgb) {
    return {rgb, 255};
}

inline constexpr Color white = opaque(0xffffff);
inline constexpr Color black = opaque(0x000000);

constexpr Color mix(Color from, Color to, float amount) {
    const auto channel = [&](unsigned shift) {
        const auto start = static_cast<float>(from.argb() >> shift & 0xffU);
        const auto end = static_cast<float>(to.argb() >> shift & 0xffU);
        return static_cast<std::uint32_t>(start + (end - start) * std::clamp(amount, 0.F, 1.F));
    };
    return {channel(16) << 16U | channel(8) << 8U | channel(0), static_cast<std::uint8_t>(channel(24))};
}

/// The premultiplied ARGB pixel of `color` where it covers `coverage` 255ths of the pixel.
constexpr std::uint32_t premultiplied(Color color, std::uint32_t coverage = 255) {
    const std::uint32_t alpha = (color.alpha * coverage + 127) / 255;
    const auto channel = [&](unsigned shift) { return ((color.rgb >> shift & 0xffU) * alpha + 127) / 255 << shift; };
    return alpha << 24U | channel(16) | channel(8) | channel(0);
}

} // namespace engine
