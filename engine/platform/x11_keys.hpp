#pragma once

#include <string>

struct SDL_SysWMmsg;

namespace engine {

/// What an X11 key press types in the current layout, with no input method; empty for any other message.
/// It has a file to itself because Xlib's macros take names such as KeyPress.
std::string x11_typed_text(const SDL_SysWMmsg& message);

} // namespace engine
