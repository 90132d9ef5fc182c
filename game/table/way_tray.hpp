#pragma once

#include "play/event.hpp"
#include "play/way_hunt.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// A numbered place for each way of a hand. The one that was given `latest` glows for a while as `age` grows.
void add_way_tray(Page& page, const Ui& ui, const Rect& area, const WayHunt& ways, event::WayGiven latest, Seconds age,
                  bool shows_missing);

} // namespace twentyfour
