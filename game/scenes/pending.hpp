#pragma once

#include "base/executor.hpp"
#include "records/reading.hpp"

#include <future>
#include <optional>

namespace twentyfour {

/// A result that the executor is still to deliver, for scenes, which may look but never wait.
template <typename Result>
class Pending {
public:
    /// Any earlier result stays until the new one arrives, so that the screen does not blink.
    void expect(std::future<Result> result) { coming_ = std::move(result); }

    /// True once, when the result arrives.
    bool update() {
        if (!is_ready(coming_)) {
            return false;
        }
        result_ = coming_.get();
        return true;
    }

    bool is_coming() const { return coming_.valid(); }
    explicit operator bool() const { return result_.has_value(); }
    const Result& operator*() const { return *result_; }
    const Result* operator->() const { return &*result_; }

private:
    std::future<Result> coming_;
    std::optional<Result> result_;
};

/// A query of the records that is under way. Once it has arrived, it has either a result or a fault to show.
template <typename Result>
class Lookup {
public:
    void expect(std::future<Reading<Result>> reading) { reading_.expect(std::move(reading)); }

    /// True once, when a result arrives.
    bool update() { return reading_.update() && !fault(); }

    bool is_coming() const { return reading_.is_coming(); }
    std::optional<StoreFault> fault() const { return reading_ ? reading_->fault() : std::nullopt; }
    explicit operator bool() const { return reading_ && !fault(); }
    const Result& operator*() const { return reading_->value(); }
    const Result* operator->() const { return &reading_->value(); }

private:
    Pending<Reading<Result>> reading_;
};

} // namespace twentyfour
