#include "net/trouble.hpp"

namespace twentyfour::net {
namespace {

std::string_view name_of(Fault fault) {
    constexpr std::array names{"unknown_host", "unreachable", "not_a_server", "server_lost",
                               "duel_gone",    "port_in_use", "cannot_listen"};
    return names.at(static_cast<std::size_t>(fault));
}

std::string_view name_of(StoreFault fault) {
    if (fault == StoreFault::Damaged) {
        return "ladder_damaged";
    }
    return fault == StoreFault::NewerVersion ? "ladder_newer" : "ladder_unwritable";
}

} // namespace

std::string describe(const Trouble& trouble, std::string_view address, const Messages& messages) {
    const std::string_view name = std::visit([](auto cause) { return name_of(cause); }, trouble);
    return messages("trouble." + std::string(name), {{"address", address}});
}

} // namespace twentyfour::net
