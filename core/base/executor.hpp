#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

namespace twentyfour {

/// Does what a frame must not wait for. Jobs run one at a time, in the order they were given.
class Executor {
public:
    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    /// `job` must not throw.
    virtual void post(std::function<void()> job) = 0;
    /// Returns once every job given so far has run. Not for a job to call.
    virtual void finish() = 0;

    /// The future gives what `job` returns or throws. Dropping it neither waits for the job nor cancels it.
    /// Never wait on it without calling `finish` first: there may be no other thread.
    template <std::invocable Job>
    std::future<std::invoke_result_t<Job>> submit(Job job) {
        auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>(std::move(job));
        auto result = task->get_future();
        post([task] { (*task)(); });
        return result;
    }
};

/// Runs jobs on a thread of its own, and finishes them before it stops.
class ThreadExecutor final : public Executor {
public:
    ThreadExecutor();
    ~ThreadExecutor() override;

    void post(std::function<void()> job) override;
    void finish() override;

private:
    /// Waits for a job. Gives none when it is time to stop.
    std::function<void()> next_job();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool stopping_ = false;
    std::thread thread_;
};

/// For a platform with no threads: jobs wait until `finish` is called, between frames.
class PumpedExecutor final : public Executor {
public:
    void post(std::function<void()> job) override { jobs_.push_back(std::move(job)); }
    void finish() override;

private:
    std::deque<std::function<void()>> jobs_;
};

/// Whether `result` can be taken now.
template <typename Result>
bool is_ready(const std::future<Result>& result) {
    return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace twentyfour
