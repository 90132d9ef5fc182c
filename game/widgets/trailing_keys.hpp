#pragma once

#include "base/tween.hpp"
#include "platform/event.hpp"

namespace twentyfour {

/// Tells the keys that merely trail a submission or an outcome from those that are meant: the "24" and Enter of
/// "…=24", a doubled Enter, and typing that goes on as time runs out.
class TrailingKeys {
public:
    /// Sees every event first. True if it trails, and is to be dropped.
    /// While `outcome_is_showing`, there is no answer for typing to go to, so all of it trails.
    bool swallows(const engine::Event& event, engine::Seconds now, bool outcome_is_showing);

    void note_submission(engine::Seconds now, bool by_equals_key);
    void note_outcome(engine::Seconds now) { outcome_at_ = now; }

    /// Whether the player's fingers have come to rest, so that the next hand may be dealt.
    bool is_quiet(engine::Seconds now) const;

private:
    /// What is still to come of an ending "=24" and Enter.
    std::string_view ending_;
    engine::Seconds ending_at_ = engine::long_ago;
    engine::Seconds typed_at_ = engine::long_ago;
    engine::Seconds outcome_at_ = engine::long_ago;
    engine::Seconds submitted_at_ = engine::long_ago;
};

} // namespace twentyfour
