#include "common/records_wording.hpp"

namespace twentyfour {

std::string display_name(const Nickname& nickname, const Messages& messages) {
    return nickname.is_anonymous() ? messages("name.anonymous") : nickname.text();
}

std::string describe(NicknameFault fault, const Messages& messages) {
    switch (fault) {
    case NicknameFault::NotUtf8:
        return messages("nickname.not_utf8");
    case NicknameFault::ControlCharacter:
        return messages("nickname.control_character");
    case NicknameFault::TooLong:
        return messages("nickname.too_long", {{"limit", Nickname::max_length}});
    case NicknameFault::Invisible:
        break;
    }
    return messages("nickname.invisible");
}

} // namespace twentyfour
