#include "terminal/console.hpp"
#include "terminal/line_buffer.hpp"

#include <windows.h>

#include <atomic>
#include <future>
#include <iostream>
#include <thread>

namespace twentyfour::terminal {
namespace {

using namespace std::chrono_literals;

/// Notes Ctrl-C, Ctrl-Break and the closing of the console, instead of ending the program.
class StopRequests {
public:
    StopRequests() {
        made_ = false;
        SetConsoleCtrlHandler(note, TRUE);
    }
    StopRequests(const StopRequests&) = delete;
    StopRequests& operator=(const StopRequests&) = delete;
    ~StopRequests() { SetConsoleCtrlHandler(note, FALSE); }

    [[nodiscard]] bool any() const { return made_; }

private:
    static BOOL WINAPI note(DWORD request) {
        made_ = true;
        if (request == CTRL_CLOSE_EVENT) {
            // Windows ends the program as soon as this returns, so leave the game time to save and end by itself.
            std::this_thread::sleep_for(3s);
        }
        return TRUE;
    }

    static inline std::atomic<bool> made_ = false; ///< Static because the handler takes no context.
};

/// The next bytes of standard input, or none at its end. Windows cannot wait on a pipe or on a typed line with a
/// timeout, so a thread does the waiting; it is detached because input may never come.
std::future<std::string> start_reading() {
    std::packaged_task<std::string()> read([] {
        std::streambuf& input = *std::cin.rdbuf();
        const bool at_end = input.sgetc() == std::streambuf::traits_type::eof();
        std::string bytes(at_end ? 0 : input.in_avail(), '\0');
        input.sgetn(bytes.data(), std::ssize(bytes));
        return bytes;
    });
    auto bytes = read.get_future();
    std::thread(std::move(read)).detach();
    return bytes;
}

class WindowsConsole final : public Console {
public:
    /// Never styled: older consoles, and Wine's, would print the escape codes.
    [[nodiscard]] Traits traits() const override {
        DWORD mode = 0;
        return {.interactive =
                    GetConsoleMode(input_, &mode) != 0 && GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0};
    }

    Input read_line(std::optional<Time> patience) override {
        const Time deadline = patience ? now() + *patience : Time::max();
        auto line = buffer_.take_line();
        for (; !line && !at_end_ && !stop_.any(); line = buffer_.take_line()) {
            if (now() >= deadline) {
                return {Input::Kind::Silence};
            }
            await_bytes();
        }
        return line && !stop_.any() ? Input{Input::Kind::Line, std::move(*line)} : Input{Input::Kind::Closed};
    }

    void discard_typing() override {
        FlushConsoleInputBuffer(input_);
        // A half-typed line belongs to the read in progress, which only Enter ends.
        if (reading_.valid() && (reading_.wait_for(0s) == std::future_status::ready || press_enter())) {
            reading_.get();
        }
        buffer_ = {};
    }

    [[nodiscard]] Time now() const override {
        return std::chrono::floor<Time>(std::chrono::steady_clock::now().time_since_epoch());
    }

    [[nodiscard]] std::chrono::sys_seconds timestamp() const override {
        return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    }

private:
    [[nodiscard]] bool press_enter() const {
        const KEY_EVENT_RECORD key{
            .bKeyDown = TRUE, .wRepeatCount = 1, .wVirtualKeyCode = VK_RETURN, .uChar = {.UnicodeChar = L'\r'}};
        const INPUT_RECORD record{.EventType = KEY_EVENT, .Event = {.KeyEvent = key}};
        DWORD written = 0;
        return WriteConsoleInputW(input_, &record, 1, &written) != 0;
    }

    /// Waits only briefly, so that the caller notices its deadline and a request to stop.
    void await_bytes() {
        if (!reading_.valid()) {
            reading_ = start_reading();
        }
        if (reading_.wait_for(50ms) != std::future_status::ready) {
            return;
        }
        const std::string bytes = reading_.get();
        buffer_.add(bytes);
        at_end_ = bytes.empty();
        if (at_end_) {
            buffer_.finish();
        }
    }

    HANDLE input_ = GetStdHandle(STD_INPUT_HANDLE);
    StopRequests stop_;
    std::future<std::string> reading_;
    LineBuffer buffer_;
    bool at_end_ = false;
};

} // namespace

std::unique_ptr<Console> system_console() {
    return std::make_unique<WindowsConsole>();
}

} // namespace twentyfour::terminal
