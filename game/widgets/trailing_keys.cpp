#include "widgets/trailing_keys.hpp"

namespace twentyfour {
namespace {

/// The longest that a slow typist takes to find the next key.
constexpr engine::Seconds typing_gap = 1.5;
/// The same while the answer is still open, where waiting so long could eat a correction.
constexpr engine::Seconds ending_gap = 1.0;
/// No one reads an outcome this fast.
constexpr engine::Seconds reading_time = 0.6;

} // namespace

bool TrailingKeys::swallows(const engine::Event& event, engine::Seconds now, bool outcome_is_showing) {
    if (now - ending_at_ > ending_gap) {
        ending_ = {};
    }
    if (const auto* typed = std::get_if<engine::TextInput>(&event)) {
        typed_at_ = now;
        const bool continues = !ending_.empty() && (typed->text == " " || ending_.starts_with(typed->text));
        ending_.remove_prefix(!continues ? ending_.size() : typed->text == " " ? 0 : typed->text.size());
        ending_at_ = now;
        submitted_at_ = engine::long_ago; // An Enter after a correction is no double.
        return continues || outcome_is_showing;
    }
    const SDL_Keycode key = engine::key_of(event);
    if (key == SDLK_RETURN) {
        const bool ends_typing = !ending_.empty() || (outcome_is_showing && now - typed_at_ < typing_gap);
        ending_ = {};
        typed_at_ = engine::long_ago;
        return ends_typing || now - std::max(outcome_at_, submitted_at_) < reading_time;
    }
    if (key == SDLK_BACKSPACE || key == SDLK_DELETE || key == SDLK_LEFT || key == SDLK_RIGHT) {
        ending_ = {};
        submitted_at_ = engine::long_ago;
    }
    return false;
}

void TrailingKeys::note_submission(engine::Seconds now, bool by_equals_key) {
    submitted_at_ = ending_at_ = now;
    ending_ = by_equals_key ? "24\n" : "";
}

bool TrailingKeys::is_quiet(engine::Seconds now) const {
    return now - typed_at_ >= reading_time;
}

} // namespace twentyfour
