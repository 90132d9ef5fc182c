#pragma once

#include "support/assets.hpp"

namespace twentyfour::testing {

/// What release 1 wrote: a data folder, what `scores` printed from it, and the hands that it dealt.
inline std::filesystem::path release_1_file(std::string_view name) {
    return source_folder() / "tests/fixtures/release-1" / name;
}

/// Makes `folder` the data folder that release 1 left. Mei has a rating of 1184 on the server "127.0.0.1:25024".
inline void copy_release_1_data(const std::filesystem::path& folder) {
    for (const char* name : {"records.db", "duels.db", "ladder.db"}) {
        std::filesystem::copy_file(release_1_file(name), folder / name);
    }
}

} // namespace twentyfour::testing
