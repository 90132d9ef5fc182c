#pragma once

#include "records/schema.hpp"

namespace twentyfour {

struct Salvage {
    sql::Database rows; ///< Temporary, and of the latest version. A row may refer to another that was lost.
    bool is_whole = false;
};

/// Copies every row that can be read from `file`, which may be damaged, missing or of an earlier version, and is left
/// as it is. Faults other than damage are thrown.
Salvage salvage(const std::filesystem::path& file, Schema schema);

} // namespace twentyfour
