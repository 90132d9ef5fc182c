#pragma once

#include "scenes/scenes.hpp"

namespace twentyfour {

/// One chapter of the Journey at a time, opening at the current player's next stop.
ScenePointer make_map(Context& context);

} // namespace twentyfour
