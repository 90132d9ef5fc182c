#pragma once

#include "records/entries.hpp"

#include <filesystem>

namespace twentyfour {

/// What was done about damaged records.
struct Recovery {
    std::filesystem::path set_aside; ///< Where the damaged file now is. Empty if the file had gone missing.
    bool restored = false;           ///< A backup took its place. If not, the records start afresh.

    friend bool operator==(const Recovery&, const Recovery&) = default;
};

/// The files that hold the records: the database, its backups, and hands that could not be saved in it.
/// Failures are thrown as StoreError or std::filesystem::filesystem_error.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    std::filesystem::path database() const { return path_ / "records.db"; }
    /// The newest first. They need not exist.
    std::array<std::filesystem::path, 2> backups() const;
    /// Whether no game has ever kept anything here. A folder that cannot be looked into may well hold records.
    bool is_unused() const;

    /// Whether `recover` should look at the database before it is opened. A small one is always worth the time.
    bool needs_checking() const;
    /// Checks the whole database. If it is damaged, sets it aside and restores the newest sound backup.
    std::optional<Recovery> recover() const;

    /// Copies the database to the newest backup if it has changed, and is sound. A large one is copied once a day.
    void back_up() const;
    /// Whether checking or copying the database takes too little time to notice.
    bool is_small() const;

    /// Keeps hands in a file of their own, for a later run to save.
    void leave_for_later(std::span<const PlayedHand> hands) const;
    /// The files that `leave_for_later` has made.
    std::vector<std::filesystem::path> left_for_later() const;

private:
    std::filesystem::path suspect_marker() const { return path_ / "records.suspect"; }
    std::filesystem::path set_aside() const;

    std::filesystem::path path_;
};

} // namespace twentyfour
