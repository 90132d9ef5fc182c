#pragma once

#include "base/geometry.hpp"
#include "base/tween.hpp"

#include <optional>

namespace engine {

/// How far a list has been scrolled. Its scene keeps it, so it lasts while other scenes come and go.
class ScrollPosition {
public:
    /// Empty until it is first moved.
    std::optional<float> at(Seconds now) const { return offset_ ? std::optional(offset_->at(now)) : std::nullopt; }

    void jump_to(float offset) { offset_.emplace(offset); }
    void glide(float from, float to, Seconds now, Seconds duration) { offset_.emplace(from).aim(to, now, duration); }

private:
    std::optional<Tween> offset_;
};

/// A part of a page whose content is taller than it is.
struct ScrollArea {
    ScrollPosition* position = nullptr;
    Rect viewport;
    /// The offset on this page, the one that it is gliding to, and the greatest there can be.
    float offset = 0;
    float goal = 0;
    float reach = 0;

    /// The strip beside it in which the thumb runs.
    Rect bar() const { return {viewport.right(), viewport.y, 16, viewport.height}; }
    Rect thumb() const {
        const float length = std::max(viewport.height * viewport.height / (viewport.height + reach), 40.F);
        return bar().cut_top(length).moved({0, (viewport.height - length) * offset / reach});
    }

    void jump_to(float wanted) const { position->jump_to(std::clamp(wanted, 0.F, reach)); }
    void glide_to(float wanted, Seconds now, Seconds duration = 0.18) const {
        position->glide(offset, std::clamp(wanted, 0.F, reach), now, duration);
    }
};

} // namespace engine
