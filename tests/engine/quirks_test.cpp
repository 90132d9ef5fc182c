#include "platform/keyboard.hpp"
#include "platform/quirks.hpp"
#include "support/catch.hpp"

using namespace engine;

TEST_CASE("Text input stays on only where SDL would otherwise send no text") {
    CHECK(plain_typing_for("wayland", {2, 32, 56}) == PlainTyping::TextInput);
    CHECK(plain_typing_for("wayland", {2, 32, 10}) == PlainTyping::TextEventsAlone);
    CHECK(plain_typing_for("windows", {2, 26, 5}) == PlainTyping::TextEventsAlone);
    CHECK(plain_typing_for("x11", {2, 32, 56}) == PlainTyping::X11Keys);
}

TEST_CASE("X11's key events are asked for again after SDL has dropped them") {
    const Keyboard keyboard(PlainTyping::X11Keys);
    SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
    keyboard.listen();
    CHECK(SDL_GetEventState(SDL_SYSWMEVENT) == SDL_ENABLE);
}

TEST_CASE("A window grows with Windows' scaling, and leaves room for its title bar") {
    constexpr PixelSize wanted{1280, 720};
    CHECK(window_size(wanted, {"windows", 96, {1920, 1040}}) == wanted);
    CHECK(window_size(wanted, {"windows", 120, {1920, 1030}}) == PixelSize{1600, 900});
    CHECK(window_size(wanted, {"windows", 144, {3840, 2100}}) == PixelSize{1920, 1080});
    CHECK(window_size(wanted, {"windows", 144, {1920, 1020}}) == PixelSize{1728, 918});
    CHECK(window_size(wanted, {"x11", 163, {3840, 2160}}) == wanted);
}
