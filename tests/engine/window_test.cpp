#include "platform/window.hpp"
#include "support/catch.hpp"

#include <SDL.h>

using namespace engine;

namespace {

WindowOptions unseen_window() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    return {"test", {320, 240}, {320, 240}, false};
}

/// What SDL does as a window gains the focus while text events are on.
void regain_focus(Window& window) {
    SDL_StartTextInput();
    SDL_Event event{.type = SDL_WINDOWEVENT};
    event.window.event = SDL_WINDOWEVENT_FOCUS_GAINED;
    SDL_PushEvent(&event);
    window.poll([](const Event&) {});
}

} // namespace

TEST_CASE("After a return to the window, an input method composes only if a text field is open") {
    Window window(unseen_window());
    regain_focus(window);
    CHECK(SDL_GetEventState(SDL_TEXTEDITING) == SDL_DISABLE);
    CHECK(SDL_GetEventState(SDL_TEXTINPUT) == SDL_ENABLE);

    window.compose_at(Rect{0, 0, 100, 20});
    regain_focus(window);
    CHECK(SDL_GetEventState(SDL_TEXTEDITING) == SDL_ENABLE);
}

TEST_CASE("Text that is typed as the window gains the focus is not lost") {
    Window window(unseen_window());
    SDL_Event focus{.type = SDL_WINDOWEVENT};
    focus.window.event = SDL_WINDOWEVENT_FOCUS_GAINED;
    SDL_PushEvent(&focus);
    SDL_Event typed{.type = SDL_TEXTINPUT};
    typed.text.text[0] = 'M';
    SDL_PushEvent(&typed);
    int texts = 0;
    window.poll([&](const Event& event) { texts += std::holds_alternative<TextInput>(event) ? 1 : 0; });
    CHECK(texts == 1);
}

TEST_CASE("Windows is asked for real pixels, and not for the scaling that shrinks SDL's surface") {
    const Window window(unseen_window());
    CHECK(SDL_GetHint("SDL_WINDOWS_DPI_AWARENESS") != nullptr);
    CHECK(SDL_GetHintBoolean("SDL_WINDOWS_DPI_SCALING", SDL_FALSE) == SDL_FALSE);
}
