#include "records/worker.hpp"

namespace twentyfour {

Worker::Worker()
    : thread_([this] {
          while (const auto job = next_job()) {
              job();
          }
      }) {}

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Worker::schedule(std::chrono::milliseconds delay, std::function<void()> job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.emplace(Clock::now() + delay, std::move(job));
    }
    changed_.notify_one();
}

std::function<void()> Worker::next_job() {
    std::unique_lock lock(mutex_);
    while (jobs_.empty() || jobs_.begin()->first > Clock::now()) {
        if (stopping_) {
            return {};
        }
        if (jobs_.empty()) {
            changed_.wait(lock);
        } else {
            changed_.wait_until(lock, jobs_.begin()->first);
        }
    }
    return std::move(jobs_.extract(jobs_.begin()).mapped());
}

} // namespace twentyfour
