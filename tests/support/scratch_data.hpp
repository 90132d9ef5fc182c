#pragma once

#include "base/utf8_path.hpp"
#include "records/records.hpp"
#include "support/catch.hpp"
#include "support/sample_games.hpp"
#include "support/scratch_folder.hpp"
#include "support/threaded_records.hpp"

#include <csignal>
#include <set>
#include <sys/resource.h>
#include <unistd.h>

// A data folder, and the faults that can befall it.

namespace twentyfour::testing {

namespace fs = std::filesystem;

/// While one exists, no file can be written beyond its first kilobyte. As on a real disk, empty files can be made.
class FullDisk {
public:
    explicit FullDisk(const fs::path& /*folder*/) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit tiny{1024, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

    static constexpr StoreFault fault = StoreFault::DiskFull;

private:
    void (*handler_)(int);
    rlimit limit_{};
};

class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(fs::path folder) : folder_(std::move(folder)) {
        allow_writing(fs::perm_options::remove);
        // Permissions do not bind root.
        if (getuid() == 0 && seteuid(nobody) != 0) {
            throw std::runtime_error("cannot give up root");
        }
    }
    ~ReadOnlyFolder() {
        if (seteuid(getuid()) == 0) {
            allow_writing(fs::perm_options::add);
        }
    }

    static constexpr StoreFault fault = StoreFault::NotWritable;

private:
    static constexpr uid_t nobody = 65534;

    void allow_writing(fs::perm_options change) const {
        fs::permissions(folder_, fs::perms::owner_write, change);
        for (const auto& entry : fs::directory_iterator(folder_)) {
            fs::permissions(entry, fs::perms::owner_write, change);
        }
    }

    fs::path folder_;
};

class LockedDatabase {
public:
    explicit LockedDatabase(const fs::path& folder)
        : database_(DataFolder(folder).database(), sql::Access::ReadWrite, {}), transaction_(database_) {}

    static constexpr StoreFault fault = StoreFault::Locked;

private:
    sql::Database database_;
    sql::Transaction transaction_;
};

inline PlayedHand hand_by(std::string_view player) {
    return sample_game(player, {sample_hand(4)}).front();
}

inline int games_in(Records& records) {
    return records.ask(&Store::history, HistoryFilter{}, 0, 1).get().value().total;
}

struct ScratchData {
    ScratchFolder scratch;
    fs::path path = scratch.path() / path_from_utf8("我的 数据 100%?#");
    DataFolder folder{path};

    /// A whole run of the game with one hand in it.
    void run_once(std::string_view player) const {
        ThreadedRecords records(path);
        REQUIRE(records.save_hand(hand_by(player)).get());
    }

    int games_on_disk() const { return Store(folder.database()).history({}, 0, 1).total; }

    std::set<fs::path> files() const { return {fs::directory_iterator(path), fs::directory_iterator()}; }
};

} // namespace twentyfour::testing
