// How a game begins: who plays it, from what rating, and whether it goes on from an earlier sitting.

#include "scenes/play/play_scene.hpp"
#include "scenes/waiting.hpp"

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

ScenePointer begin_game(Context& context, const Nickname& player, GameSetup setup, const Reading<Past>& reading) {
    const GameHeader header = new_game(player, setup, context.surroundings().wall_clock());
    if (const std::optional<StoreFault> fault = reading.fault()) {
        // Taken for a newcomer, the player would lose their rating for good.
        setup.rated = false;
        context.announce(context.say("records.unrated", {{"cause", describe(*fault, context.messages())}}));
        return std::make_unique<PlayScene>(context, header, Game(setup));
    }
    const auto& [rated_hands, daily] = reading.value();
    if (daily && daily->has_hands_left()) {
        return std::make_unique<PlayScene>(context, daily->result.game.header,
                                           Game(setup, Learner(rated_hands), daily->hands));
    }
    setup.rated = !daily;
    return std::make_unique<PlayScene>(context, header, Game(setup, Learner(rated_hands)));
}

ScenePointer make_with_past(Context& context, const Nickname& player, const GameSetup& setup, bool shows_done_daily) {
    return make_when_ready(
        context, context.records().ask_latest(past_of, player, setup.date), [=, &context](const Reading<Past>& past) {
            const std::optional<DailyAttempt> daily = past.fault() ? std::nullopt : past.value().daily;
            return shows_done_daily && daily && !daily->has_hands_left()
                       ? make_results(context, {daily->result.game.header, setup, daily->hands})
                       : begin_game(context, player, setup, past);
        });
}

} // namespace

ScenePointer make_play(Context& context, const Nickname& player, const GameSetup& setup) {
    if (setup.custom || setup.replay) { // These owe nothing to the player's past, and add nothing to their rating.
        return std::make_unique<PlayScene>(context, new_game(player, setup, context.surroundings().wall_clock()),
                                           Game(setup));
    }
    return make_with_past(context, player, setup, false);
}

ScenePointer make_new_game(Context& context, GameSetup setup) {
    return make_name_entry(context, [&context, setup = std::move(setup)](const Nickname& player) {
        return setup.date ? make_with_past(context, player, setup, true) : make_play(context, player, setup);
    });
}

ScenePointer make_play_again(Context& context, const Nickname& player, const GameSetup& last) {
    switch (last.mode) {
    case Mode::Daily:
        return make_play(context, player, daily_setup(context.today()));
    case Mode::Practice:
        return make_play(context, player, context.dealt_afresh(practice_setup(last.deck, last.practice)));
    case Mode::Sprint:
        return make_play(context, player, context.dealt_afresh(sprint_setup(last.deck)));
    case Mode::Classic:
        break;
    }
    return make_play(context, player, context.classic_game());
}

} // namespace twentyfour
