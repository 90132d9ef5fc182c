#pragma once

#include "scenes/scenes.hpp"
#include "scenes/solver/puzzle.hpp"

namespace twentyfour {

/// Lists the distinct solutions of a puzzle that has some, and plays any of them back.
ScenePointer make_solutions(Context& context, Puzzle puzzle);

} // namespace twentyfour
