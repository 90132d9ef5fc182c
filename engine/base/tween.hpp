#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace engine {

/// A moment on the loop's steady clock, or a length of time.
using Seconds = double;

/// A moment before anything that matters, for "has not happened yet".
inline constexpr Seconds long_ago = -1e9;

/// How far `elapsed` is through `duration`, from 0 to 1.
inline float progress(Seconds elapsed, Seconds duration) {
    return static_cast<float>(std::clamp(elapsed / duration, 0.0, 1.0));
}

inline float ease_out(float amount) {
    const float left = 1 - amount;
    return 1 - left * left * left;
}

inline float ease_in_out(float amount) {
    return amount * amount * (3 - 2 * amount);
}

/// Passes its end by about a tenth and settles back.
inline float overshoot(float amount) {
    const float left = amount - 1;
    return 1 + left * left * (2.7F * left + 1.7F);
}

/// Rises from 0 to 1 and returns to exactly 0.
inline float arch(float amount) {
    return amount >= 1 ? 0 : std::sin(amount * std::numbers::pi_v<float>);
}

template <typename Value>
Value between(Value from, Value to, float amount) {
    return from + (to - from) * amount;
}

/// A number that eases towards its latest target. It depends on time alone, so frame rate cannot change it.
class Tween {
public:
    explicit Tween(float value = 0) : from_(value), to_(value) {}

    float at(Seconds now) const { return between(from_, to_, ease_out(progress(now - start_, duration_))); }

    void aim(float target, Seconds now, Seconds duration) {
        if (target != to_) {
            from_ = at(now);
            to_ = target;
            // Starting a frame ago makes the very next frame show a change.
            start_ = now - 1.0 / 60;
            duration_ = duration;
        }
    }

private:
    float from_;
    float to_;
    Seconds start_ = long_ago;
    Seconds duration_ = 1;
};

} // namespace engine
