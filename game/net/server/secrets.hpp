#pragma once

#include <string>
#include <string_view>

namespace twentyfour::net {

/// 128 bits of the system's randomness, in hexadecimal.
std::string new_token();

/// SHA-256, in hexadecimal. A token is too long to guess, so it needs neither salt nor a slow hash.
std::string hash_of(std::string_view token);

/// Digits, which are easy to call across a room and to type with any input method.
std::string new_room_code();

} // namespace twentyfour::net
