#pragma once

#include "platform/event.hpp"
#include "platform/quirks.hpp"

#include <SDL_events.h>

#include <optional>
#include <vector>

namespace engine {

/// Turns SDL's key and text events into the engine's, and decides whether an input method takes part.
/// It needs SDL's video to be running.
class Keyboard {
public:
    explicit Keyboard(PlainTyping plain_typing);

    /// With a text field's place in window coordinates, an input method may compose into it. With none, every key
    /// types what its layout says at once, even while an input method is switched on.
    void compose_at(const std::optional<PixelRect>& field);

    /// Call it before SDL's events are read.
    void listen() const;
    /// Call it once they have all been read.
    void finish_events();

    /// What `event` amounts to: on every platform, a key comes before the text that it types.
    /// Also frees the text that `event` owns.
    std::vector<Event> translate(const SDL_Event& event);

private:
    void bypass_input_method() const;
    bool reads_x11_keys() const { return plain_typing_ == PlainTyping::X11Keys && !field_; }

    PlainTyping plain_typing_;
    std::optional<PixelRect> field_;
    /// It waits for the end of the frame's events, because stopping text input drops any text that is still queued.
    bool must_bypass_again_ = false;
    /// X11's own report of a key comes just before SDL's, so its text waits here.
    std::string x11_text_;
};

/// What is printed on the key at `position` in the current layout.
std::string key_name(SDL_Scancode position);

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

} // namespace engine
