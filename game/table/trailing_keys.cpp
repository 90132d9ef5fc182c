#include "table/trailing_keys.hpp"

#include <utility>

namespace twentyfour {
namespace {

/// Waiting any longer for the next key of an ending could eat a correction.
constexpr engine::Seconds ending_gap = 1.0;
constexpr engine::Seconds resting_time = 0.6;

} // namespace

bool TrailingKeys::continue_ending(const engine::Event& event, engine::Seconds now) {
    if (now - ending_at_ > ending_gap) {
        ending_.clear();
    }
    if (const auto* typed = std::get_if<engine::TextInput>(&event)) {
        const bool continues = !ending_.empty() && (typed->text == " " || ending_.starts_with(typed->text));
        ending_.erase(0, !continues ? ending_.size() : typed->text == " " ? 0 : typed->text.size());
        typed_at_ = ending_at_ = now;
        mistaken_ = continues ? "" : begun_;
        begun_ = continues && ending_.size() > 1 ? begun_ + typed->text : "";
        return continues;
    }
    const SDL_Keycode key = engine::key_of(event);
    if (key == SDLK_RETURN) {
        typed_at_ = engine::long_ago;
        begun_.clear();
        return !std::exchange(ending_, {}).empty();
    }
    if (key == SDLK_BACKSPACE || key == SDLK_DELETE || key == SDLK_LEFT || key == SDLK_RIGHT) {
        ending_.clear();
        begun_.clear();
    }
    return false;
}

void TrailingKeys::note_submission(engine::Seconds now, bool by_equals_key, int target) {
    ending_at_ = now;
    ending_ = by_equals_key ? std::to_string(target) + "\n" : "";
}

bool TrailingKeys::is_quiet(engine::Seconds now) const {
    return now - typed_at_ >= resting_time;
}

} // namespace twentyfour
