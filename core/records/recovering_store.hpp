#pragma once

#include "records/data_folder.hpp"
#include "records/reading.hpp"

#include <deque>
#include <functional>

namespace twentyfour {

/// What the player should be told about the records.
struct RecordsStatus {
    std::optional<StoreFault> fault; ///< Why the latest attempt to use them failed. A success clears it.
    int unsaved_hands = 0;
    std::vector<Recovery> recoveries; ///< Of this run, oldest first.

    friend bool operator==(const RecordsStatus&, const RecordsStatus&) = default;
};

/// Keeps a Store going through faults. It holds on to what cannot be written yet, and replaces a damaged database with
/// its backup. It is synchronous and for one thread, and reports through `status` instead of throwing.
class RecoveringStore {
public:
    /// Touches no file yet.
    explicit RecoveringStore(const std::filesystem::path& data_folder) : folder_(data_folder) {}

    /// Opens the records, creating them if need be, and backs up what a run that was killed left without a backup.
    bool open();
    /// Has up to `tries` more at a lock that keeps out what is waiting, leaves the rest for a later run, and makes a
    /// backup. False if hands are lost because the folder takes nothing at all.
    bool close(int tries);

    void add(PlayedHand hand);
    /// A change that waits, like a hand, until it can be made, but not beyond this run. It must be safe to repeat.
    void add(std::function<void(Store&)> change);
    bool has_unsaved() const { return !unsaved_hands_.empty() || !unsaved_changes_.empty(); }
    /// Writes all that is waiting. False if that is not possible now.
    bool flush();

    /// Writes all that is waiting and then makes a change, which is not tried again if it fails.
    bool change(const std::function<void(Store&)>& action);
    /// Runs a query, on a read-only connection if the records cannot be written. It does not see what is waiting.
    template <std::invocable<const Store&> Query>
    Reading<std::invoke_result_t<Query, const Store&>> read(const Query& query) {
        std::optional<std::invoke_result_t<Query, const Store&>> found;
        if (const std::optional<StoreFault> fault =
                fault_in_reading([&](const Store& store) { found = query(store); })) {
            return *fault;
        }
        return std::move(*found);
    }

    RecordsStatus status() const { return {fault_, static_cast<int>(unsaved_hands_.size()), recoveries_}; }

private:
    /// Runs `action` on the open store, and once more after a recovery if the store turns out to be damaged.
    bool attempt(const std::function<void(Store&)>& action);
    void connect(bool suspect);
    std::optional<StoreFault> fault_in_reading(const std::function<void(const Store&)>& query);
    void write_unsaved(Store& store);

    DataFolder folder_;
    std::optional<Store> store_;
    std::vector<PlayedHand> unsaved_hands_;
    std::vector<std::function<void(Store&)>> unsaved_changes_;
    std::deque<PlayedHand> recent_hands_; ///< Saved in this run, so missing from a backup that is restored.
    std::optional<StoreFault> fault_;
    std::vector<Recovery> recoveries_;
};

} // namespace twentyfour
