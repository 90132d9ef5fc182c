#pragma once

#include "records/data_folder.hpp"
#include "records/store.hpp"

#include <deque>
#include <functional>

namespace twentyfour {

/// What the player should be told about the records.
struct RecordsStatus {
    std::optional<StoreFault> fault; ///< Why the latest attempt to use them failed. A success clears it.
    int unsaved_hands = 0;
    std::optional<Recovery> recovery; ///< Stays for the rest of the run.

    friend bool operator==(const RecordsStatus&, const RecordsStatus&) = default;
};

/// Keeps a Store going through faults. It holds on to what cannot be written yet, and replaces a damaged database with
/// its backup. It is synchronous and for one thread, and reports through `status` instead of throwing.
class Keeper {
public:
    /// Touches no file yet.
    explicit Keeper(const std::filesystem::path& data_folder) : path_(data_folder), folder_(data_folder) {}

    /// Opens the records, creating them if need be, and backs up what a run that was killed left without a backup.
    bool open();
    /// Tries for up to `patience` to write what is waiting, leaves the rest for a later run, and makes a backup.
    /// False if hands are lost because the folder takes nothing at all.
    bool close(std::chrono::milliseconds patience);

    void add(PlayedHand hand);
    void change_settings(const Settings& before, const Settings& after);
    bool has_unsaved() const { return !unsaved_hands_.empty() || !unsaved_settings_.empty(); }
    /// Writes all that is waiting. False if that is not possible now.
    bool flush();

    /// Writes all that is waiting and then makes a change, which is not tried again if it fails.
    bool change(const std::function<void(Store&)>& action);
    /// Runs a query, on a read-only connection if the records cannot be written. False if they cannot be read.
    bool read(const std::function<void(const Store&)>& query);

    RecordsStatus status() const { return {fault_, static_cast<int>(unsaved_hands_.size()), recovery_}; }

private:
    /// Runs `action` on the open store, and once more after a recovery if the store turns out to be damaged.
    bool attempt(const std::function<void(Store&)>& action);
    void connect(bool suspect);
    void take_hands_left_for_later(Store& store) const;
    void write_unsaved(Store& store);

    std::filesystem::path path_;
    DataFolder folder_;
    std::optional<Store> store_;
    std::vector<PlayedHand> unsaved_hands_;
    std::vector<std::pair<Settings, Settings>> unsaved_settings_;
    std::deque<PlayedHand> recent_hands_; ///< Saved in this run, so missing from a backup that is restored.
    std::optional<StoreFault> fault_;
    std::optional<Recovery> recovery_;
};

} // namespace twentyfour
