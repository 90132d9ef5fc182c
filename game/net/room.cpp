#include "net/room.hpp"

#include <utility>

namespace twentyfour::net {

using duel::Who;

void Hall::tell(const Player& player, duel::ServerMessage message) {
    if (player.connection) {
        gate.send(*player.connection, std::move(message));
    }
}

Room::Room(Hall& hall, Player& opener, std::optional<std::string> code)
    : hall_(hall), code_(std::move(code)), seats_{.you = &opener} {
    opener.room = this;
    hall_.tell(opener, duel::Waiting{code_});
}

void Room::admit(Player& guest, Time now) {
    guest.room = this;
    seats_.rival = &guest;
    entrants_ = {{seats_.you->id, seats_.you->name}, {guest.id, guest.name}};
    referee_.emplace(duel::Rules{.deck = hall_.deck}, hall_.dealer, now);
    introduce_rival_to(Who::You);
    introduce_rival_to(Who::Rival);
    publish(now);
}

void Room::play(const Player& player, const duel::Move& move, Time now) {
    if (!referee_) {
        return;
    }
    const Who who = seat_of(player);
    if (referee_->play(who, move, now)) {
        publish(now);
    } else {
        // Every move gets a reply, so a client need never guess whether one counted.
        const duel::View view = referee_->view(now);
        hall_.tell(player, who == Who::You ? view : mirrored(view));
    }
}

void Room::advance(Time now) {
    if (referee_ && referee_->advance(now)) {
        publish(now);
    }
}

void Room::note_presence(const Player& player, Time now) {
    referee_->set_away(seat_of(player), !player.connection, now);
    introduce_rival_to(seat_of(player));
    publish(now);
}

void Room::leave(Player& player, Time now) {
    const Who who = seat_of(player);
    if (referee_) {
        play(player, duel::Leave{}, now);
    }
    seats_[who] = nullptr;
    player.room = nullptr;
}

Who Room::seat_of(const Player& player) const {
    return &player == seats_.you ? Who::You : Who::Rival;
}

void Room::introduce_rival_to(Who who) {
    const DuelResult::Entrant& rival = entrants_[other(who)];
    hall_.tell(*seats_[who], duel::Matched{rival.name, hall_.standings.rating_of(rival.id), hall_.deck});
}

void Room::publish(Time now) {
    const duel::View view = referee_->view(now);
    for (const Who who : duel::both_players) {
        entrants_[who].score = view.sides[who].score;
        if (seats_[who] != nullptr) {
            hall_.tell(*seats_[who], who == Who::You ? view : mirrored(view));
        }
    }
    if (view.winner && std::exchange(settled_round_, view.round) != view.round) {
        // Leaving before the first deal costs nothing, and when both are cut off the fault is hardly theirs.
        if (view.hand > 0 && view.sides[*view.winner].presence == duel::Presence::Here) {
            hall_.save({entrants_[*view.winner], entrants_[other(*view.winner)]});
        }
    }
}

} // namespace twentyfour::net
