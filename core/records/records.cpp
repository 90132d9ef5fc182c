#include "records/records.hpp"

#include <utility>

namespace twentyfour {

Records::Records(const std::filesystem::path& data_folder, Executor& executor)
    : executor_(executor), settings_(read_settings(data_folder)), recovering_(data_folder) {
    submit([](RecoveringStore& recovering) { return recovering.open(); });
}

bool Records::close() {
    // Each waits a quarter of a second for a lock.
    constexpr int tries = 4;
    auto kept = submit([](RecoveringStore& recovering) { return recovering.close(tries); });
    executor_.finish();
    return kept.get();
}

std::future<bool> Records::save_hand(PlayedHand hand) {
    return submit([hand = std::move(hand)](RecoveringStore& recovering) {
        recovering.add(hand);
        return recovering.flush();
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
    submit([change = std::move(change)](RecoveringStore& recovering) {
        recovering.add(change);
        return recovering.flush();
    });
}

std::future<RenameResult> Records::rename_player(const Nickname& from, const Nickname& to) {
    return submit([from, to](RecoveringStore& recovering) {
        auto result = RenameResult::NotSaved;
        recovering.change([&](Store& store) { result = store.rename_player(from, to); });
        return result;
    });
}

std::future<bool> Records::delete_player(const Nickname& player) {
    return submit([player](RecoveringStore& recovering) {
        return recovering.change([&](Store& store) { store.delete_player(player); });
    });
}

RecordsStatus Records::status() const {
    const std::lock_guard lock(status_mutex_);
    return status_;
}

void Records::retry() {
    if (status().fault && (!retry_.valid() || is_ready(retry_))) {
        retry_ = submit([](RecoveringStore& recovering) { return recovering.has_unsaved() && recovering.flush(); });
    }
}

void Records::publish_status() {
    const std::lock_guard lock(status_mutex_);
    status_ = recovering_.status();
}

} // namespace twentyfour
