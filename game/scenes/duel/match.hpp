#pragma once

#include "duel/computer.hpp"
#include "duel/referee.hpp"
#include "net/client/session.hpp"
#include "records/reading.hpp"
#include "scenes/context.hpp"
#include "table/avatars.hpp"

namespace twentyfour {

using duel::across_from;
using duel::own_seat;
using duel::rival_seat;
using duel::Seat;

inline constexpr std::array both_seats{own_seat, rival_seat};

/// One of the two players, as the screens show them.
struct Duelist {
    std::string name;
    std::optional<duel::Opponent> computer;
    std::optional<int> rating;
    /// Of a player of this computer.
    std::optional<Avatar> avatar;
    Mood mood = Mood::Calm;
};

/// A hand of the present round that has ended.
struct DuelHand {
    int number = 0;
    Hand cards;
    duel::Ending ending;
    std::vector<int> score; ///< After it.
};

/// What the records know a server by: its address, or nothing for the player's own.
inline std::string server_name(const std::optional<net::Address>& address) {
    return address ? to_text(*address) : "";
}

/// A duel of any kind with its rematches. It passes from scene to scene, and whichever is on top updates it.
class Match {
public:
    /// Against the computer, or at one screen.
    Match(Context& context, const duel::Rules& rules, std::vector<Duelist> duelists);
    /// On the server at `address` or, with none, on one that runs for as long as the match. A player whose `token` for
    /// it could not be read plays as a guest, and keeps whatever token they have.
    Match(Context& context, const Nickname& player, const Reading<std::optional<std::string>>& token,
          const std::optional<net::Address>& address, const net::Session::Request& request);

    /// Only a duel on this computer can be paused.
    void update(bool is_paused = false);
    void play(Seat seat, const duel::Move& move);

    const duel::View& view() const { return view_; }
    const std::vector<DuelHand>& hands() const { return hands_; }
    const Duelist& duelist(Seat seat) const { return duelists_[seat]; }
    Puzzle puzzle_of(const Hand& cards) const { return {cards, {rules_.deck}}; }
    bool has_buzzers() const { return rules_.buzzers; }
    /// Null unless the duel is on a server.
    const net::Session* session() const { return session_; }
    /// Why the connection has ended, in words.
    std::optional<std::string> trouble() const;

private:
    void take_view();
    void take_news();

    Context& context_;
    duel::Rules rules_;
    std::vector<Duelist> duelists_;
    Time clock_{};
    Time updated_at_ = context_.game_time();
    std::unique_ptr<duel::Contest> contest_;
    duel::View view_;
    std::vector<DuelHand> hands_;

    const net::Session* session_ = nullptr;
    std::string server_;                  ///< See server_name.
    std::optional<Nickname> token_owner_; ///< Empty for a guest.
    std::optional<std::string> saved_token_;
    std::size_t recoveries_announced_ = 0;
    std::optional<std::vector<duel::Rung>> noted_rungs_;
};

using MatchPointer = std::shared_ptr<Match>;

} // namespace twentyfour
