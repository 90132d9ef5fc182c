#include "scenes/duel/match.hpp"

#include "duel/local_contest.hpp"
#include "records/records.hpp"
#include "scenes/duel/ladder.hpp"
#include "words/records_wording.hpp"

#include <utility>

namespace twentyfour {

Match::Match(Context& context, const duel::Rules& rules, std::vector<Duelist> duelists)
    : context_(context), rules_(rules), duelists_(std::move(duelists)),
      contest_(
          std::make_unique<duel::LocalContest>(rules, duelists_[rival_seat].computer, context.fresh_seed(), clock_)),
      view_(contest_->view(clock_)) {}

Match::Match(Context& context, const Nickname& player, const Reading<std::optional<std::string>>& token,
             const std::optional<net::Address>& address, const net::Session::Request& request)
    : context_(context),
      duelists_{{.name = display_name(player, context.messages()), .avatar = context.preferences().avatar}, {}},
      server_(server_name(address)) {
    if (const std::optional<StoreFault> fault = token.fault()) {
        context.announce(context.say("records.guest", {{"cause", describe(*fault, context.messages())}}));
    } else {
        token_owner_ = player;
        saved_token_ = token.value();
    }
    const GameOptions& options = context.options();
    const net::Network& network = context.surroundings().network;
    auto link = address ? network.join(*address)
                        : network.host({.listen = {options.listen, options.port},
                                        .data_folder = options.data_folder,
                                        .deck = context.preferences().deck});
    const duel::Hello hello{.name = player.text(), .token = saved_token_};
    auto session = std::make_unique<net::Session>(std::move(link), hello, request, clock_);
    session_ = session.get();
    contest_ = std::move(session);
}

void Match::update(bool is_paused) {
    const Time elapsed = context_.game_time() - std::exchange(updated_at_, context_.game_time());
    if (is_paused && session_ == nullptr) {
        return;
    }
    contest_->update(clock_ += elapsed);
    if (session_ != nullptr) {
        take_news();
    }
    take_view();
}

void Match::play(Seat seat, const duel::Move& move) {
    contest_->play(seat, move, clock_);
    take_view();
}

std::optional<std::string> Match::trouble() const {
    if (session_ == nullptr || !session_->trouble()) {
        return std::nullopt;
    }
    const net::Address address = session_->addresses().front();
    return describe(*session_->trouble(), server_.empty() ? with_port(address) : server_, context_.messages());
}

void Match::take_view() {
    const int round = view_.round;
    view_ = contest_->view(clock_);
    if (view_.round != round) {
        hands_.clear();
    }
    if (view_.ending && (hands_.empty() || hands_.back().number != view_.hand)) {
        hands_.push_back(
            {view_.hand, *view_.cards, *view_.ending, {view_.sides[own_seat].score, view_.sides[rival_seat].score}});
    }
}

void Match::take_news() {
    const net::Session::Heard& heard = session_->heard();
    if (token_owner_ && heard.token && std::exchange(saved_token_, heard.token) != heard.token) {
        context_.records().save_token(*token_owner_, server_, *heard.token);
    }
    for (; recoveries_announced_ < heard.recoveries.size(); ++recoveries_announced_) {
        context_.announce(describe(heard.recoveries[recoveries_announced_], context_.messages()));
    }
    if (heard.ladder && noted_rungs_ != heard.ladder->rungs) {
        noted_rungs_ = heard.ladder->rungs;
        remember_ladder(context_, server_, *heard.ladder);
    }
    if (heard.match) {
        rules_.deck = heard.match->deck;
        duelists_[own_seat].rating = heard.rating;
        duelists_[rival_seat] = {.name = name_from_server(context_, heard.match->rival),
                                 .rating = heard.match->rating - heard.rating_change.value_or(0)};
    }
}

} // namespace twentyfour
