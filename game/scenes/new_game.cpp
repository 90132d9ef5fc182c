#include "records/records.hpp"
#include "scenes/waiting.hpp"

namespace twentyfour {

ScenePointer make_new_game(Context& context, GameSetup setup) {
    return make_name_entry(context, [&context, setup = std::move(setup)](const Nickname& player) {
        if (!setup.date) {
            return make_play(context, player, setup);
        }
        return make_when_ready(context, context.records().ask(&Store::daily_attempt, player, *setup.date),
                               [&context, player, setup](const std::optional<DailyAttempt>& attempt) {
                                   return attempt ? make_results(context,
                                                                 {attempt->result.game.header, setup, attempt->hands})
                                                  : make_play(context, player, setup);
                               });
    });
}

ScenePointer make_play_again(Context& context, const Nickname& player, GameSetup last) {
    if (last.mode == Mode::Classic) {
        return make_play(context, player, context.classic_game());
    }
    if (last.mode == Mode::Daily) {
        return make_play(context, player, daily_setup(context.today()));
    }
    last.seed = context.fresh_seed();
    return make_play(context, player, std::move(last));
}

} // namespace twentyfour
