#include "terminal/console.hpp"

#include "platform/calendar.hpp"
#include "terminal/line_buffer.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

namespace twentyfour::terminal {
namespace {

/// Turns the signals that would end the program into a descriptor to wait on. A flag would not do: the signal may be
/// handled on the records' thread, and leave this one asleep.
class StopSignals {
public:
    StopSignals() {
        event_ = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
        if (event_ < 0) {
            throw std::system_error(errno, std::generic_category(), "eventfd");
        }
        for (std::size_t index = 0; index < signals.size(); ++index) {
            previous_[index] = std::signal(signals[index], note);
        }
    }
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals() {
        for (std::size_t index = 0; index < signals.size(); ++index) {
            std::signal(signals[index], previous_[index]);
        }
        close(event_);
    }

    /// Readable from the first signal on.
    [[nodiscard]] int descriptor() const { return event_; }

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

    static void note(int /*signal*/) { eventfd_write(event_, 1); }

    static inline std::atomic<int> event_ = -1; ///< Static because a signal handler takes no context.
    std::array<void (*)(int), signals.size()> previous_{};
};

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

class SystemConsole final : public Console {
public:
    [[nodiscard]] Traits traits() const override {
        const bool shows = isatty(STDOUT_FILENO) != 0;
        return {.interactive = shows && isatty(STDIN_FILENO) != 0,
                .styled = shows && environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
    }

    Input read_line(std::optional<Time> patience) override {
        const Time deadline = now() + patience.value_or(Time::zero());
        while (!is_stopped()) {
            if (auto line = buffer_.take_line()) {
                return {Input::Kind::Line, std::move(*line)};
            }
            if (at_end_) {
                break;
            }
            if (patience && now() >= deadline) {
                return {Input::Kind::Silence};
            }
            await_bytes(patience ? static_cast<int>(std::max(deadline - now(), Time::zero()).count()) : -1);
        }
        return {Input::Kind::Closed};
    }

    void discard_typing() override {
        tcflush(STDIN_FILENO, TCIFLUSH);
        buffer_ = {};
    }

    [[nodiscard]] Time now() const override {
        return std::chrono::floor<Time>(std::chrono::steady_clock::now().time_since_epoch());
    }

    [[nodiscard]] std::chrono::sys_seconds timestamp() const override { return current_timestamp(); }

private:
    [[nodiscard]] bool is_stopped() const {
        pollfd stop{.fd = signals_.descriptor(), .events = POLLIN};
        return poll(&stop, 1, 0) > 0;
    }

    void await_bytes(int milliseconds) {
        std::array<pollfd, 2> sources{
            {{.fd = STDIN_FILENO, .events = POLLIN}, {.fd = signals_.descriptor(), .events = POLLIN}}};
        if (poll(sources.data(), sources.size(), milliseconds) <= 0 || sources.front().revents == 0) {
            return;
        }
        std::array<char, LineBuffer::max_line> bytes{};
        const auto count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count > 0) {
            buffer_.add({bytes.data(), static_cast<std::size_t>(count)});
        } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            buffer_.finish();
            at_end_ = true;
        }
    }

    StopSignals signals_;
    LineBuffer buffer_;
    bool at_end_ = signals_.descriptor() == STDIN_FILENO; ///< That number is free only if standard input is closed.
};

} // namespace

std::unique_ptr<Console> system_console() {
    return std::make_unique<SystemConsole>();
}

} // namespace twentyfour::terminal
