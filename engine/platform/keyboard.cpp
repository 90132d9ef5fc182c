#include "platform/keyboard.hpp"

#include "base/sdl.hpp"
#include "platform/x11_keys.hpp"

#include <SDL_clipboard.h>

#include <utility>

namespace engine {
namespace {

KeyPress key_press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    SDL_Keycode code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    // On a layout with no Latin letters, shortcuts stay where a US keyboard has them.
    if (code > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        code = SDLK_a + (key.scancode - SDL_SCANCODE_A);
    }
    return {.code = code,
            .position = key.scancode,
            .shift = (key.mod & KMOD_SHIFT) != 0,
            .control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
            .alt = (key.mod & KMOD_ALT) != 0,
            .repeat = event.repeat != 0};
}

} // namespace

Keyboard::Keyboard(PlainTyping plain_typing) : plain_typing_(plain_typing) {
    bypass_input_method();
}

void Keyboard::compose_at(const std::optional<PixelRect>& field) {
    if (field == field_) {
        return;
    }
    field_ = field;
    if (field) {
        SDL_Rect area{field->x, field->y, field->width, field->height};
        SDL_SetTextInputRect(&area);
        SDL_StartTextInput();
    } else {
        bypass_input_method();
    }
    listen();
}

void Keyboard::listen() const {
    // Said each time, because sdl2-compat switches these events off whenever a part of SDL starts, such as sound.
    SDL_EventState(SDL_SYSWMEVENT, reads_x11_keys() ? SDL_ENABLE : SDL_DISABLE);
}

void Keyboard::finish_events() {
    if (std::exchange(must_bypass_again_, false)) {
        bypass_input_method();
    }
}

void Keyboard::bypass_input_method() const {
    // This frees the keys from the input method, but also ends SDL's layout-aware text events.
    SDL_StopTextInput();
    if (plain_typing_ == PlainTyping::TextEventsAlone) {
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    } else if (plain_typing_ == PlainTyping::TextInput) {
        SDL_StartTextInput();
    }
}

std::vector<Event> Keyboard::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
        if (!x11_text_.empty()) {
            return {key_press(event.key), TextInput{std::exchange(x11_text_, {})}};
        }
        return {key_press(event.key)};
    case SDL_TEXTINPUT:
        return {TextInput{event.text.text}};
    case SDL_TEXTEDITING:
        return {Composition{event.edit.text}};
    case SDL_TEXTEDITING_EXT:
        return {Composition{Owned<char, SDL_free>(event.editExt.text).get()}};
    case SDL_SYSWMEVENT:
        x11_text_ = reads_x11_keys() ? x11_typed_text(*event.syswm.msg) : "";
        return {};
    case SDL_WINDOWEVENT:
        // While text events are on, SDL attaches the input method again each time the window gains the focus.
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && plain_typing_ == PlainTyping::TextEventsAlone &&
            !field_) {
            must_bypass_again_ = true;
        }
        return {};
    default:
        return {};
    }
}

std::string key_name(SDL_Scancode position) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(position));
}

std::string clipboard_text() {
    return Owned<char, SDL_free>(SDL_GetClipboardText()).get();
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

} // namespace engine
