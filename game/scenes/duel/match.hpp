#pragma once

#include "duel/computer.hpp"
#include "duel/referee.hpp"
#include "net/session.hpp"
#include "window/context.hpp"

namespace twentyfour {

/// One of the two players, as the screens show them.
struct Duelist {
    std::string name;
    std::optional<duel::Opponent> computer;
    std::optional<int> rating;
};

/// A hand of the present round that has ended.
struct DuelHand {
    int number = 0;
    Hand cards;
    duel::Ending ending;
    duel::Both<int> score; ///< After it.
};

/// A duel of any kind with its rematches. It passes from scene to scene, and whichever is on top updates it.
class Match {
public:
    /// Against the computer, or at one screen.
    Match(Context& context, const duel::Rules& rules, duel::Both<Duelist> duelists);
    /// On the server at `address` or, with none, on one that runs for as long as the match.
    Match(Context& context, const Nickname& player, const std::optional<net::Address>& address,
          const net::Session::Request& request);

    void update();
    void play(duel::Who who, const duel::Move& move);
    /// Stops the clock. Not for a duel on a server.
    void set_paused(bool paused) { paused_ = paused; }

    const duel::View& view() const { return view_; }
    const std::vector<DuelHand>& hands() const { return hands_; }
    const Duelist& duelist(duel::Who who) const { return duelists_[who]; }
    Deck deck() const { return rules_.deck; }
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
    duel::Both<Duelist> duelists_;
    Time clock_{};
    Time updated_at_ = context_.game_time();
    bool paused_ = false;
    std::unique_ptr<duel::Contest> contest_;
    duel::View view_;
    std::vector<DuelHand> hands_;

    const net::Session* session_ = nullptr;
    std::string server_; ///< Its address, or empty for the player's own.
    std::string token_subject_;
    std::optional<std::vector<duel::Rung>> noted_rungs_;
};

using MatchPointer = std::shared_ptr<Match>;

} // namespace twentyfour
