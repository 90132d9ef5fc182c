#include "records/store_error.hpp"

#include <filesystem>

namespace twentyfour {

std::optional<StoreError> error_in(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const StoreError& error) {
        return error;
    } catch (const std::filesystem::filesystem_error& error) {
        if (error.code() == std::errc::no_space_on_device || error.code() == std::errc::file_too_large) {
            return StoreError(StoreFault::DiskFull, error.what());
        }
        return StoreError(error.code() == std::errc::io_error ? StoreFault::InputOutput : StoreFault::NotWritable,
                          error.what());
    }
}

std::optional<StoreFault> fault_in(const std::function<void()>& action) {
    const std::optional<StoreError> error = error_in(action);
    return error ? std::optional(error->fault()) : std::nullopt;
}

bool meets_damage(const std::function<void()>& action) {
    try {
        action();
        return false;
    } catch (const StoreError& error) {
        if (error.fault() != StoreFault::Damaged) {
            throw;
        }
        return true;
    }
}

} // namespace twentyfour
