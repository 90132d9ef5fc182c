#pragma once

#include "records/backed_up_file.hpp"
#include "records/store.hpp"

namespace twentyfour {

/// The files that hold the records: the database with its backups, and other files that belong in it.
/// Failures are thrown as StoreError or std::filesystem::filesystem_error.
class DataFolder : public BackedUpFile {
public:
    explicit DataFolder(const std::filesystem::path& path);

    /// Whether no game has ever kept records here. A folder that cannot be looked into may well hold some.
    bool is_unused() const;

    /// Keeps hands in a file of their own, for a later run to save.
    void leave_for_later(std::span<const PlayedHand> hands) const;
    /// The files that `leave_for_later` has made.
    std::vector<std::filesystem::path> left_for_later() const;
    /// Moves those into `store`, and release 1's duels.db too. Gives what the player must be told of them.
    std::vector<Recovery> gather_into(Store& store) const;

private:
    std::filesystem::path path_;
};

} // namespace twentyfour
