#pragma once

#include "base/nickname.hpp"
#include "records/preferences.hpp"

namespace twentyfour {

/// For how long a deleted player can be brought back.
inline constexpr std::chrono::days time_to_undelete{7};

struct Player {
    Nickname nickname;
    Preferences preferences;
    /// They have a game or a duel rating on record.
    bool has_played = false;
};

struct DeletedPlayer {
    Nickname nickname;
    Avatar avatar{};
    Timestamp deleted;
    std::int64_t row = 0;

    [[nodiscard]] Timestamp expiry() const { return deleted + time_to_undelete; }
};

/// Everyone who plays on this computer.
struct Roster {
    /// In the order in which they came, so that nobody's place changes.
    std::vector<Player> players;
    /// The latest first.
    std::vector<DeletedPlayer> deleted;

    /// Null for a newcomer.
    [[nodiscard]] const Player* find(const Nickname& nickname) const;
    /// The same, adding a newcomer.
    Player& enrol(const Nickname& nickname);

    /// A newcomer has the defaults, and the picture that the fewest have. But the very first has whatever was chosen
    /// before anyone had given a name.
    [[nodiscard]] Preferences preferences_of(const Nickname& nickname) const;
    /// Whether `nickname` stands for nobody yet: it is the anonymous player, who has not played.
    [[nodiscard]] bool is_nobody(const Nickname& nickname) const;
};

} // namespace twentyfour
