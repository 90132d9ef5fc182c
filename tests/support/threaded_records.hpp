#pragma once

#include "records/records.hpp"

namespace twentyfour::testing {

struct OwnThread {
    ThreadExecutor thread;
};

/// Records with an executor of their own, whose futures can simply be waited for.
struct ThreadedRecords : OwnThread, Records {
    explicit ThreadedRecords(const std::filesystem::path& data_folder) : Records(data_folder, thread) {}
};

} // namespace twentyfour::testing
