#pragma once

#include "net/server/join_throttle.hpp"
#include "net/server/room.hpp"

#include <list>

namespace twentyfour::net {

/// The whole server but for its sockets, its clock and its disk: it knows the players and leads them to rooms.
class Lobby {
public:
    struct Setup {
        Capacity capacity;
        Deck deck = Deck::Standard;
        std::uint64_t seed = 0;
        std::vector<Contender> standings;
        /// Starts saving a result. `saved` is to be called later, not from inside this.
        std::function<void(const DuelResult&)> save;
    };

    Lobby(Sockets& sockets, Setup setup);
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;

    void connect(ConnectionId id, const std::string& address, Time now);
    void receive(ConnectionId id, std::string_view bytes, Time now);
    void disconnect(ConnectionId id, Time now);
    /// Deals and timeouts are as punctual as this is frequent.
    void tick(Time now);
    /// `change` is empty if the result could not be saved.
    void saved(const DuelResult& result, const std::optional<RatingChange>& change);
    [[nodiscard]] int duels_running() const;
    /// Says goodbye to everyone. Duels under way are void.
    void close();

private:
    void greet(ConnectionId id, const duel::Hello& hello, Time now);
    void handle(Player& player, const duel::ClientMessage& message, Time now);
    void open_room(Player& player);
    void match_quickly(Player& player, Time now);
    void try_codes(Time now);
    bool try_code(Player& player, const std::string& code, Time now);
    void see_off(Time now);
    void remove_empty_rooms();

    ServerState server_;
    JoinThrottle join_throttle_;
    std::unordered_map<std::string, Player> players_;
    std::unordered_map<ConnectionId, Player*> player_on_;
    std::list<Room> rooms_;
    std::unordered_map<std::string, Room*> room_with_code_;
    Room* quick_room_ = nullptr; ///< The latest.
};

} // namespace twentyfour::net
