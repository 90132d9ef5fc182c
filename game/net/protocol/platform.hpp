#pragma once

#include <string>
#include <vector>

/// What each operating system does in its own way.
namespace twentyfour::net::platform {

/// Whether a listening socket must ask to reuse its address, to start again at once after a stop.
/// Windows needs no asking, and would take it as leave to share the port with a server that is still running.
extern const bool must_reuse_address;

/// The IPv4 addresses of the network interfaces that are up, without loopback.
std::vector<std::string> network_addresses();

/// Lets this process have as many sockets as the system will allow it.
void allow_many_sockets();

} // namespace twentyfour::net::platform
