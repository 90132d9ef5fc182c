#pragma once

#include "scenes/scenes.hpp"
#include "scenes/solver/problem.hpp"

namespace twentyfour {

/// Lists the distinct solutions of a problem that has some, and plays any of them back.
ScenePointer make_solutions(Context& context, Problem problem);

} // namespace twentyfour
