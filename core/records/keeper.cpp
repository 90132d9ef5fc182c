#include "records/keeper.hpp"

#include <thread>

namespace twentyfour {
namespace {

constexpr std::size_t max_recent_hands = 200;

/// The fault that `action` throws, if any.
std::optional<StoreFault> fault_in(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const StoreError& error) {
        return error.fault();
    } catch (const std::filesystem::filesystem_error& error) {
        if (error.code() == std::errc::no_space_on_device || error.code() == std::errc::file_too_large) {
            return StoreFault::DiskFull;
        }
        return error.code() == std::errc::io_error ? StoreFault::InputOutput : StoreFault::NotWritable;
    }
}

} // namespace

bool Keeper::open() {
    if (!flush()) {
        return false;
    }
    fault_in([&] {
        if (folder_.is_small() && !store_->recent_players(1).empty()) {
            folder_.back_up();
        }
    });
    return true;
}

bool Keeper::close(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (has_unsaved() && !flush() && fault_ == StoreFault::Locked && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (store_) {
        store_.reset();
        // The older backups stay if this one fails, and the next run tries again.
        fault_in([&] { folder_.back_up(); });
    }
    if (!unsaved_hands_.empty() && !fault_in([&] { folder_.leave_for_later(unsaved_hands_); })) {
        unsaved_hands_.clear();
    }
    unsaved_settings_.clear();
    return unsaved_hands_.empty();
}

void Keeper::add(PlayedHand hand) {
    unsaved_hands_.push_back(std::move(hand));
}

void Keeper::change_settings(const Settings& before, const Settings& after) {
    unsaved_settings_.emplace_back(before, after);
}

bool Keeper::flush() {
    return attempt([this](Store& store) { write_unsaved(store); });
}

bool Keeper::change(const std::function<void(Store&)>& action) {
    return attempt([&](Store& store) {
        write_unsaved(store);
        action(store);
        // Saving them again could bring back a nickname that has just gone.
        recent_hands_.clear();
    });
}

bool Keeper::read(const std::function<void(const Store&)>& query) {
    // While hands are waiting, the store is known to be in trouble, and only a write may clear its fault.
    const bool done = !has_unsaved() && attempt(query);
    return done ||
           !fault_in([&] { store_ ? query(*store_) : query(Store(folder_.database(), sql::Access::ReadOnly)); });
}

bool Keeper::attempt(const std::function<void(Store&)>& action) {
    for (const bool suspect : {false, true}) {
        fault_ = fault_in([&] {
            if (!store_ || store_->has_moved()) {
                connect(suspect);
            }
            action(*store_);
        });
        // A lock or a full disk leaves the connection good for reading, and a new one might not open.
        if (fault_ && fault_ != StoreFault::Locked && fault_ != StoreFault::DiskFull) {
            store_.reset();
        }
        if (fault_ != StoreFault::Damaged) {
            break;
        }
    }
    return !fault_;
}

void Keeper::connect(bool suspect) {
    store_.reset();
    std::filesystem::create_directories(path_);
    if (suspect || folder_.needs_checking()) {
        if (auto recovery = folder_.recover()) {
            recovery_ = std::move(recovery);
        }
    }
    Store store(folder_.database());
    if (!recent_hands_.empty()) {
        store.save(std::vector(recent_hands_.begin(), recent_hands_.end()));
    }
    take_hands_left_for_later(store);
    store_ = std::move(store);
}

void Keeper::take_hands_left_for_later(Store& store) const {
    for (const auto& file : folder_.left_for_later()) {
        std::vector<PlayedHand> hands;
        // A file that cannot be read stays where it is, and is no reason to distrust the database.
        if (!fault_in([&] { hands = Store(file, sql::Access::ReadOnly).all_hands(); })) {
            store.save(hands);
            std::filesystem::remove(file);
        }
    }
}

void Keeper::write_unsaved(Store& store) {
    if (!unsaved_hands_.empty()) {
        store.save(unsaved_hands_);
        recent_hands_.insert(recent_hands_.end(), unsaved_hands_.begin(), unsaved_hands_.end());
        unsaved_hands_.clear();
        while (recent_hands_.size() > max_recent_hands) {
            recent_hands_.pop_front();
        }
    }
    for (const auto& [before, after] : unsaved_settings_) {
        store.save_settings(before, after);
    }
    unsaved_settings_.clear();
}

} // namespace twentyfour
