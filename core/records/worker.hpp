#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

namespace twentyfour {

/// The one thread that does what a frame must not wait for. Jobs run one at a time, in the order they fall due.
class Worker {
public:
    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Finishes the jobs that are due, and drops those that are not.
    ~Worker();

    /// The future gives what `job` returns or throws. Dropping it neither waits for the job nor cancels it.
    template <std::invocable Job>
    std::future<std::invoke_result_t<Job>> submit(Job job) {
        auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>(std::move(job));
        auto result = task->get_future();
        schedule(std::chrono::milliseconds(0), [task] { (*task)(); });
        return result;
    }

    /// Runs `job`, which must not throw, once `delay` has passed.
    void schedule(std::chrono::milliseconds delay, std::function<void()> job);

private:
    using Clock = std::chrono::steady_clock;

    /// Waits for a job to fall due. Gives none when it is time to stop.
    std::function<void()> next_job();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::multimap<Clock::time_point, std::function<void()>> jobs_;
    bool stopping_ = false;
    std::thread thread_;
};

/// Whether `result` can be taken now, or within `patience`.
template <typename Result>
bool is_ready(const std::future<Result>& result, std::chrono::milliseconds patience = {}) {
    return result.valid() && result.wait_for(patience) == std::future_status::ready;
}

} // namespace twentyfour
