#pragma once

#include "support/driver.hpp"

/// Things that a player does, for tests and benchmarks to string together.
namespace twentyfour::testing {

/// Waits until the cards that are being dealt can be seen.
void await_cards(Driver& driver);
/// From the title to the first cards of a Classic game, by keyboard.
void start_classic(Driver& driver, std::string_view nickname = {});

/// Takes the name that is offered, if the game asks for one.
void keep_name(Driver& driver);

/// A solution of the cards on the table, or "?".
std::string right_answer(const Driver& driver, const Goal& goal = {});
/// A formula that uses the cards on the table and does not make 24.
std::string wrong_answer(const Driver& driver);

/// Writes `answer` with the cards and tiles, or the "No solution" button, and submits it.
void click_answer(Driver& driver, std::string_view answer);
void type_answer(Driver& driver, std::string_view answer);

/// Answers right by keyboard, and waits for the next cards or the results.
void solve_hand(Driver& driver, const Goal& goal = {});
/// Passes by keyboard, and goes on in the same way.
void pass_hand(Driver& driver);
void end_game(Driver& driver);

/// The number on the goal's plate.
int target_on_show(const Driver& driver);
/// Writes `way` by tapping, in whichever way of answering the table is in.
void tap_answer(Driver& driver, const Expression& way);
/// From the opening of a stop, past any lesson or greeting, until its first cards have been looked at.
void skip_to_cards(Driver& driver);
/// Solves the cards of a stop by its own rules, or says that there is no way, and waits for what comes next.
void solve_in_stop(Driver& driver, StopId stop);
/// The same until its stars are shown.
void finish_stop(Driver& driver, StopId stop);

/// Records a finished Classic game of right answers without playing it.
void record_game(Driver& driver, std::string_view nickname, int right_hands, const GameSetup& setup = {});

} // namespace twentyfour::testing
