#pragma once

#include "base/tween.hpp"
#include "platform/event.hpp"

#include <utility>

namespace twentyfour {

/// "=" submits an answer, but many go on to type the target and Enter. This tells those keys from the next answer's.
class TrailingKeys {
public:
    /// Sees every event first. True if it is part of such an ending, and must be kept out of the answer.
    bool continue_ending(const engine::Event& event, engine::Seconds now);
    void note_submission(engine::Seconds now, bool by_equals_key, int target);
    /// Gives, once, what was taken for the start of the target until another key showed that it was not.
    std::string take_mistaken() { return std::exchange(mistaken_, {}); }
    /// Whether the player's fingers have come to rest, so that the next hand may be dealt.
    bool is_quiet(engine::Seconds now) const;

private:
    /// What is still to come of the target and Enter.
    std::string ending_;
    std::string begun_; ///< Of the target, until all of it has come.
    std::string mistaken_;
    engine::Seconds ending_at_ = engine::long_ago;
    engine::Seconds typed_at_ = engine::long_ago;
};

} // namespace twentyfour
