#include "records/records.hpp"

#include <utility>

namespace twentyfour {
namespace {

constexpr std::chrono::seconds retry_interval{1};
constexpr std::chrono::seconds exit_patience{1};

} // namespace

Records::Records(const std::filesystem::path& data_folder)
    : settings_(read_settings(data_folder)), keeper_(data_folder) {
    submit([](Keeper& keeper) { return keeper.open(); });
}

Records::~Records() {
    // The worker finishes this before it stops.
    submit([](Keeper& keeper) { return keeper.close(exit_patience); });
}

bool Records::close() {
    return submit([](Keeper& keeper) { return keeper.close(exit_patience); }).get();
}

std::future<bool> Records::save_hand(PlayedHand hand) {
    return submit([hand = std::move(hand)](Keeper& keeper) {
        keeper.add(hand);
        return keeper.flush();
    });
}

void Records::save_settings(const Settings& settings) {
    save_change([before = std::exchange(settings_, settings), settings](Store& store) {
        store.save_settings(before, settings);
    });
}

void Records::save_token(const Nickname& player, const std::string& server, const std::string& token) {
    save_change([=](Store& store) { store.save_token(player, server, token); });
}

void Records::save_note(const std::string& subject, const std::string& text) {
    save_change([=](Store& store) { store.save_note(subject, text); });
}

void Records::save_change(std::function<void(Store&)> change) {
    submit([change = std::move(change)](Keeper& keeper) {
        keeper.add(change);
        return keeper.flush();
    });
}

std::future<RenameResult> Records::rename_player(const Nickname& from, const Nickname& to) {
    return submit([from, to](Keeper& keeper) {
        auto result = RenameResult::NotSaved;
        keeper.change([&](Store& store) { result = store.rename_player(from, to); });
        return result;
    });
}

std::future<bool> Records::delete_player(const Nickname& player) {
    return submit(
        [player](Keeper& keeper) { return keeper.change([&](Store& store) { store.delete_player(player); }); });
}

RecordsStatus Records::status() const {
    const std::lock_guard lock(status_mutex_);
    return status_;
}

void Records::after_job() {
    {
        const std::lock_guard lock(status_mutex_);
        status_ = keeper_.status();
    }
    if (keeper_.has_unsaved() && !std::exchange(retry_scheduled_, true)) {
        worker_.schedule(retry_interval, [this] {
            retry_scheduled_ = false;
            submit([](Keeper& keeper) { return keeper.has_unsaved() && keeper.flush(); });
        });
    }
}

} // namespace twentyfour
