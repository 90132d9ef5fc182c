#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace twentyfour {

/// Why the records could not be read or written.
enum class StoreFault {
    DiskFull,
    NotWritable, ///< A read-only folder or file, or a folder that cannot be made.
    Locked,      ///< Another program is holding the database.
    Damaged,
    NewerVersion, ///< A later version of the game wrote the database.
    InputOutput   ///< Any other failure of the disk or the system.
};

class StoreError : public std::runtime_error {
public:
    StoreError(StoreFault fault, const std::string& detail) : std::runtime_error(detail), fault_(fault) {}

    StoreFault fault() const { return fault_; }

private:
    StoreFault fault_;
};

/// What `action` throws, if anything, with a failure of the file system as a StoreError too.
std::optional<StoreError> error_in(const std::function<void()>& action);
std::optional<StoreFault> fault_in(const std::function<void()>& action);
/// Whether `action` throws StoreFault::Damaged. Any other fault is passed on.
bool meets_damage(const std::function<void()>& action);

} // namespace twentyfour
