#pragma once

#include "scenes/context.hpp"

// Every scene is private to its own file, and reaches the others through these.

namespace twentyfour {

using ScenePointer = std::unique_ptr<engine::Scene>;

ScenePointer make_title(Context& context);
ScenePointer make_modes(Context& context);
ScenePointer make_practice_choice(Context& context);
ScenePointer make_free_play(Context& context);
ScenePointer make_duel_menu(Context& context);
ScenePointer make_settings(Context& context);
ScenePointer make_lesson(Context& context);
/// The lesson is not offered in the middle of a game.
ScenePointer make_help(Context& context, bool offers_lesson);
ScenePointer make_progress(Context& context);
ScenePointer make_solver(Context& context);
/// The solver with `puzzle` on its table.
ScenePointer make_solver(Context& context, const Puzzle& puzzle);

/// Says why something cannot go on, and leads back.
ScenePointer make_trouble(Context& context, std::string heading, std::string explanation);

/// Asks who is playing, unless the command line has said, and then gives way to the scene that `next` makes.
ScenePointer make_name_entry(Context& context, std::function<ScenePointer(const Nickname&)> next);
/// Name entry, then play; or the results of today's Daily, for a player who has finished their attempt.
ScenePointer make_new_game(Context& context, GameSetup setup);
/// A Daily goes on with the player's attempt, if that has hands left.
ScenePointer make_play(Context& context, const Nickname& player, const GameSetup& setup);
/// Another game like `last` for the same player, with new cards.
ScenePointer make_play_again(Context& context, const Nickname& player, const GameSetup& last);

/// A game that has just ended.
struct FinishedGame {
    GameHeader header;
    GameSetup setup;
    std::vector<HandRecord> hands;
};

ScenePointer make_results(Context& context, FinishedGame game);
/// The same screen for a game from History.
ScenePointer make_past_game(Context& context, const GameHeader& header);
/// After a game, it opens on that game's board and offers another.
ScenePointer make_hero_board(Context& context, std::optional<FinishedGame> after = {});

} // namespace twentyfour
