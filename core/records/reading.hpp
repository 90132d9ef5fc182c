#pragma once

#include "records/store_error.hpp"

#include <variant>

namespace twentyfour {

/// What a query found, or why the records could not be read. So a failure cannot pass for an empty result.
template <typename Value>
class [[nodiscard]] Reading {
public:
    Reading(Value value) : content_(std::move(value)) {}
    Reading(StoreFault fault) : content_(fault) {}

    std::optional<StoreFault> fault() const {
        const auto* fault = std::get_if<StoreFault>(&content_);
        return fault != nullptr ? std::optional(*fault) : std::nullopt;
    }

    /// Throws StoreError if there is a fault.
    const Value& value() const& {
        if (const std::optional<StoreFault> cause = fault()) {
            throw StoreError(*cause, "the records could not be read");
        }
        return std::get<Value>(content_);
    }
    Value value() && { return value(); }

private:
    std::variant<Value, StoreFault> content_;
};

} // namespace twentyfour
