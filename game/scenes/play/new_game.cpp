// How a game begins: who plays it, from what rating, and whether it goes on from an earlier sitting.

#include "scenes/play/play_scene.hpp"
#include "scenes/waiting.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

/// What the records say of a player who is about to be dealt cards.
struct Past {
    std::vector<HandRecord> rated_hands;
    std::optional<DailyAttempt> daily;
};

Past past_of(const Store& store, const Nickname& player, const std::optional<Date>& daily) {
    return {store.rated_hands(player, static_cast<int>(Learner::hands_remembered)),
            daily ? store.daily_attempt(player, *daily) : std::nullopt};
}

/// Only the standard puzzle is dealt quickly enough for a frame.
ScenePointer make_table(Context& context, const GameHeader& header, const GameSetup& setup, const Learner& learner = {},
                        std::span<const HandRecord> played = {}) {
    if (setup.variant.is_standard()) {
        return std::make_unique<PlayScene>(context, header, Game(setup, learner, played));
    }
    using Dealt = std::variant<Game, Unplayable>;
    const auto deal = [setup, learner]() -> Dealt {
        // Flags were checked against the deck of that time, which Settings may have changed since.
        const std::optional<Unplayable> reason = setup.deal.empty() ? why_unplayable(setup.variant) : std::nullopt;
        return reason ? Dealt(*reason) : Dealt(Game(setup, learner));
    };
    return make_when_ready(
        context, context.executor().submit(deal), [&context, header](const Dealt& dealt) -> ScenePointer {
            if (const auto* reason = std::get_if<Unplayable>(&dealt)) {
                return make_trouble(context, context.say("free.unplayable"), describe(*reason, context.messages()));
            }
            return std::make_unique<PlayScene>(context, header, std::get<Game>(dealt));
        });
}

ScenePointer begin_game(Context& context, GameSetup setup, const Reading<Past>& reading) {
    const GameHeader header = new_game(context.player(), setup, context.surroundings().wall_clock());
    if (const std::optional<StoreFault> fault = reading.fault()) {
        // Taken for a newcomer, the player would lose their rating for good.
        setup.rated = false;
        context.announce(context.say("records.unrated", {{"cause", describe(*fault, context.messages())}}));
        return make_table(context, header, setup);
    }
    const auto& [rated_hands, daily] = reading.value();
    if (daily && daily->has_hands_left()) {
        return make_table(context, daily->result.game.header, setup, Learner(rated_hands), daily->hands);
    }
    setup.rated = !daily;
    return make_table(context, header, setup, Learner(rated_hands));
}

ScenePointer make_with_past(Context& context, const GameSetup& setup, bool shows_done_daily) {
    return make_when_ready(context, context.records().ask_latest(past_of, context.player(), setup.date),
                           [=, &context](const Reading<Past>& past) {
                               const std::optional<DailyAttempt> daily =
                                   past.fault() ? std::nullopt : past.value().daily;
                               return shows_done_daily && daily && !daily->has_hands_left()
                                          ? make_results(context, {daily->result.game.header, setup, daily->hands})
                                          : begin_game(context, setup, past);
                           });
}

} // namespace

ScenePointer make_play(Context& context, const GameSetup& setup) {
    // These owe nothing to the player's past, and add nothing to their rating.
    if (setup.custom || !setup.rated || !policy_of(setup.mode).moves_rating || !setup.variant.is_standard()) {
        return make_table(context, new_game(context.player(), setup, context.surroundings().wall_clock()), setup);
    }
    return make_with_past(context, setup, false);
}

ScenePointer make_new_game(Context& context) {
    return make_name_entry(context, [&context] { return make_play(context, context.classic_game()); });
}

ScenePointer make_game(Context& context, std::function<GameSetup()> describe) {
    return make_for_player(context, [&context, describe = std::move(describe)] {
        const GameSetup setup = describe();
        return setup.date ? make_with_past(context, setup, true) : make_play(context, setup);
    });
}

ScenePointer make_play_again(Context& context, const GameSetup& last) {
    if (last.stop) {
        return make_stop(context, *last.stop, true);
    }
    if (last.fills_collection) {
        return make_collecting(context);
    }
    GameSetup again = last.date ? daily_setup(context.today()) : last;
    again.rated = last.deal.empty() || last.custom; // Whatever kept the last game from being rated is looked at afresh.
    if (!last.date && !(last.custom && context.options().seed)) {
        again.seed = context.fresh_seed();
    }
    return make_play(context, again);
}

} // namespace twentyfour
