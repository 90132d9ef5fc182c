#pragma once

#include "common/messages.hpp"
#include "records/nickname.hpp"

namespace twentyfour {

/// The nickname, or what this language calls the anonymous player.
std::string display_name(const Nickname& nickname, const Messages& messages);

/// Why a nickname is refused.
std::string describe(NicknameFault fault, const Messages& messages);

} // namespace twentyfour
