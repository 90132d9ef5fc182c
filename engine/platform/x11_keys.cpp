#include "platform/x11_keys.hpp"

#include "text/unicode.hpp"

#include <array>

#ifdef ENGINE_FREEDESKTOP
#include <SDL_syswm.h>
#include <X11/Xutil.h>
#endif

namespace engine {

std::string x11_typed_text([[maybe_unused]] const SDL_SysWMmsg& message) {
#ifdef ENGINE_FREEDESKTOP
    XKeyEvent key = message.msg.x11.event.xkey;
    if (key.type != KeyPress || (key.state & (ControlMask | Mod1Mask | Mod4Mask)) != 0) {
        return {};
    }
    std::array<char, 16> bytes{};
    KeySym symbol = NoSymbol;
    const int length = XLookupString(&key, bytes.data(), bytes.size(), &symbol, nullptr);
    // Latin-1 and Unicode key symbols hold their code points; the keypad's only come as text.
    constexpr KeySym unicode_symbols = 0x01000000;
    if ((symbol >= XK_space && symbol <= XK_ydiaeresis) || (symbol & 0xff000000) == unicode_symbols) {
        return to_utf8(static_cast<char32_t>(symbol & ~unicode_symbols));
    }
    if (length == 1 && bytes[0] >= ' ' && bytes[0] <= '~') {
        return {bytes[0]};
    }
#endif
    return {};
}

} // namespace engine
