#include "net/protocol/platform.hpp"

#include <winsock2.h>

#include <iphlpapi.h>

namespace twentyfour::net::platform {

const bool must_reuse_address = false;

std::vector<std::string> network_addresses() {
    ULONG size = 0;
    GetAdaptersInfo(nullptr, &size);
    std::vector<IP_ADAPTER_INFO> adapters(size / sizeof(IP_ADAPTER_INFO) + 1);
    if (GetAdaptersInfo(adapters.data(), &size) != ERROR_SUCCESS) {
        return {};
    }
    std::vector<std::string> addresses;
    for (const IP_ADAPTER_INFO* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
        // An adapter that is not connected has the address 0.0.0.0.
        if (const std::string address = adapter->IpAddressList.IpAddress.String; address != "0.0.0.0") {
            addresses.push_back(address);
        }
    }
    return addresses;
}

void allow_many_sockets() {
    // Windows sets no low limit.
}

} // namespace twentyfour::net::platform
