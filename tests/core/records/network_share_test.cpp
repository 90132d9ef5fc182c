#include "support/scratch_data.hpp"

#include <linux/magic.h>
#include <sys/syscall.h>
#include <sys/vfs.h>

using namespace twentyfour;
using namespace twentyfour::testing;

/// Takes the place of the C library's, so that any folder with this name passes for an NFS mount.
extern "C" int statfs(const char* file, struct statfs* buf) noexcept {
    const auto result = static_cast<int>(syscall(SYS_statfs, file, buf));
    if (std::string_view(file).ends_with("/school share")) {
        buf->f_type = NFS_SUPER_MAGIC;
    }
    return result;
}

TEST_CASE_METHOD(ScratchData, "Records that move to a network share do without a write-ahead log there") {
    const auto has_log = [](const fs::path& place) {
        ThreadedRecords records(place);
        ThreadedRecords other(place);
        REQUIRE(records.save_hand(hand_by("Ann")).get());
        REQUIRE(other.save_hand(hand_by("Bo")).get());
        CHECK(games_in(records) == games_in(other));
        return fs::exists(place / "records.db-wal");
    };
    const fs::path share = scratch.path() / "school share";
    CHECK(has_log(path));
    fs::rename(path, share);
    CHECK_FALSE(has_log(share));
    fs::rename(share, path);
    CHECK(has_log(path));
    CHECK(games_on_disk() == 6);
}

TEST_CASE_METHOD(ScratchData, "A reader without locks notices that the file has been written under it") {
    run_once("Ann");
    fs::last_write_time(folder.database(), fs::file_time_type::clock::now() - std::chrono::hours(1));
    const Store reader(folder.database(), sql::Access::ReadOnly);
    CHECK_NOTHROW(reader.require_unchanged());
    run_once("Bo");
    CHECK_THROWS_AS(reader.require_unchanged(), StoreError);
}
