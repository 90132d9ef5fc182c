#include "stage/loop.hpp"

#include "platform/window.hpp"

#include <chrono>
#include <thread>

namespace engine {

void run_loop(const std::function<Pace(Seconds now)>& step) {
    using Clock = std::chrono::steady_clock;
    using Duration = std::chrono::duration<Seconds>;
    constexpr Duration frame_time(1.0 / 60);
    const Clock::time_point start = Clock::now();
    while (true) {
        const Clock::time_point frame_start = Clock::now();
        const Pace pace = step(Duration(frame_start - start).count());
        if (pace == Pace::Stop) {
            return;
        }
        if (pace == Pace::Lively) {
            std::this_thread::sleep_until(frame_start + frame_time);
        } else {
            const Duration rest(pace == Pace::Resting ? 1.0 / 20 : pace == Pace::Still ? 1.0 / 8 : 0.5);
            Window::wait(Duration(frame_start + rest - Clock::now()).count());
        }
    }
}

} // namespace engine
