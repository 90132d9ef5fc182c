#pragma once

#include "net/client/link.hpp"
#include "net/server/server.hpp"

namespace twentyfour::net {

/// A link to a server of its own, which runs on another thread for as long as the link lives.
std::unique_ptr<Link> link_to_own_server(ServerOptions options);

} // namespace twentyfour::net
