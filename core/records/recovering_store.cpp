#include "records/recovering_store.hpp"

#include <algorithm>

namespace twentyfour {
namespace {

constexpr std::size_t max_recent_hands = 200;

} // namespace

bool RecoveringStore::open() {
    if (!flush()) {
        return false;
    }
    fault_in([&] {
        if (folder_.is_small() && !store_->roster().players.empty()) {
            folder_.back_up();
        }
    });
    return true;
}

bool RecoveringStore::close(int tries) {
    while (has_unsaved() && !flush() && fault_ == StoreFault::Locked && tries > 0) {
        --tries;
    }
    if (store_) {
        store_.reset();
        // The older backups stay if this one fails, and the next run tries again.
        fault_in([&] { folder_.back_up(); });
    }
    if (!unsaved_hands_.empty() && !fault_in([&] { folder_.leave_for_later(unsaved_hands_); })) {
        unsaved_hands_.clear();
    }
    unsaved_changes_.clear();
    return unsaved_hands_.empty();
}

void RecoveringStore::add(PlayedHand hand) {
    unsaved_hands_.push_back(std::move(hand));
}

void RecoveringStore::add(std::function<void(Store&)> change) {
    unsaved_changes_.push_back(std::move(change));
}

bool RecoveringStore::flush() {
    return attempt([this](Store& store) { write_unsaved(store); });
}

bool RecoveringStore::change(const std::function<void(Store&)>& action) {
    return attempt([&](Store& store) {
        write_unsaved(store);
        action(store);
        // Saving them again could bring back a nickname that has just gone.
        recent_hands_.clear();
    });
}

std::optional<StoreFault> RecoveringStore::fault_in_reading(const std::function<void(const Store&)>& query) {
    // While something is waiting, the store is known to be in trouble, and only a write may clear its fault.
    if (!has_unsaved() && attempt(query)) {
        return std::nullopt;
    }
    const std::optional<StoreFault> fault = fault_in([&] {
        if (store_) {
            query(*store_);
        } else {
            const Store reader(folder_.database(), sql::Access::ReadOnly);
            query(reader);
            reader.require_unchanged();
        }
    });
    // What kept the store from opening is the better explanation.
    return fault && fault_ ? fault_ : fault;
}

bool RecoveringStore::attempt(const std::function<void(Store&)>& action) {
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

void RecoveringStore::connect(bool suspect) {
    store_.reset();
    if (suspect || folder_.needs_checking()) {
        if (const std::optional<Recovery> recovery = folder_.recover()) {
            recoveries_.push_back(*recovery);
        }
    }
    Store store(folder_.database());
    if (!recent_hands_.empty()) {
        store.save(std::vector(recent_hands_.begin(), recent_hands_.end()));
    }
    for (const Recovery& recovery : folder_.gather_into(store)) {
        // A file that is left where it is will be met again.
        if (std::ranges::count(recoveries_, recovery) == 0) {
            recoveries_.push_back(recovery);
        }
    }
    store_ = std::move(store);
}

void RecoveringStore::write_unsaved(Store& store) {
    if (!unsaved_hands_.empty()) {
        store.save(unsaved_hands_);
        recent_hands_.insert(recent_hands_.end(), unsaved_hands_.begin(), unsaved_hands_.end());
        unsaved_hands_.clear();
        while (recent_hands_.size() > max_recent_hands) {
            recent_hands_.pop_front();
        }
    }
    for (const auto& change : unsaved_changes_) {
        change(store);
    }
    unsaved_changes_.clear();
}

} // namespace twentyfour
