#include "base/executor.hpp"

namespace twentyfour {
namespace {

std::function<void()> take_first(std::deque<std::function<void()>>& jobs) {
    std::function<void()> job = std::move(jobs.front());
    jobs.pop_front();
    return job;
}

} // namespace

ThreadExecutor::ThreadExecutor()
    : thread_([this] {
          while (const auto job = next_job()) {
              job();
          }
      }) {}

ThreadExecutor::~ThreadExecutor() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void ThreadExecutor::post(std::function<void()> job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    changed_.notify_one();
}

void ThreadExecutor::finish() {
    submit([] {}).wait();
}

std::function<void()> ThreadExecutor::next_job() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    return jobs_.empty() ? nullptr : take_first(jobs_);
}

void PumpedExecutor::finish() {
    while (!jobs_.empty()) {
        take_first(jobs_)();
    }
}

} // namespace twentyfour
