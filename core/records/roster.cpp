#include "records/roster.hpp"

#include <algorithm>

namespace twentyfour {

const Player* Roster::find(const Nickname& nickname) const {
    const auto found = std::ranges::find(players, nickname, &Player::nickname);
    return found != players.end() ? &*found : nullptr;
}

Player& Roster::enrol(const Nickname& nickname) {
    const auto found = std::ranges::find(players, nickname, &Player::nickname);
    return found != players.end() ? *found : players.emplace_back(Player{nickname, preferences_of(nickname)});
}

Preferences Roster::preferences_of(const Nickname& nickname) const {
    if (const Player* player = find(nickname)) {
        return player->preferences;
    }
    if (players.size() == 1 && is_nobody(players.front().nickname)) {
        return players.front().preferences;
    }
    std::array<int, names_of<Avatar>.size()> owners{};
    for (const Player& player : players) {
        ++owners.at(static_cast<std::size_t>(player.preferences.avatar));
    }
    return {.avatar =
                static_cast<Avatar>(std::min_element(owners.begin(), owners.begin() + animal_count) - owners.begin())};
}

bool Roster::is_nobody(const Nickname& nickname) const {
    const Player* player = find(nickname);
    return nickname.is_anonymous() && (player == nullptr || !player->has_played);
}

} // namespace twentyfour
