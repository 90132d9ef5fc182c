#include "net/protocol/trouble.hpp"

namespace twentyfour::net {
namespace {

std::string_view key_of(auto cause) {
    return name_of(cause);
}

std::string_view key_of(StoreFault fault) {
    if (fault == StoreFault::Damaged) {
        return "ladder_damaged";
    }
    return fault == StoreFault::NewerVersion ? "ladder_newer" : "ladder_unwritable";
}

} // namespace

std::string describe(const Trouble& trouble, std::string_view address, const Messages& messages) {
    const std::string_view name = std::visit([](auto cause) { return key_of(cause); }, trouble);
    return messages("trouble." + std::string(name), {{"address", address}});
}

} // namespace twentyfour::net
