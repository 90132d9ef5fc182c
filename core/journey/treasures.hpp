#pragma once

#include "base/names.hpp"

#include <cstdint>
#include <variant>

// What a player can show off. No name is used twice among the three kinds.

namespace twentyfour {

/// A player's picture: one of those that are named here.
enum class Avatar : std::uint8_t {};
template <>
inline constexpr auto names_of<Avatar> =
    name_table("panda", "tiger", "rabbit", "dragon", "monkey", "cat", "dog", "pig", "rooster", "horse", "goat", "ox",
               "rat", "snake", "crane", "koi", "shepherd", "maid", "magistrate", "scholar", "warrior", "judge",
               "strategist", "monkey_king", "general", "lady", "emperor");
/// Anyone may have these. The rest are opera characters, who must first be beaten.
inline constexpr std::size_t animal_count = 16;

enum class CardBack : std::uint8_t {};
template <>
inline constexpr auto names_of<CardBack> = name_table("lacquer", "blossom", "lantern", "maple", "snow");

enum class Cloth : std::uint8_t {};
template <>
inline constexpr auto names_of<Cloth> = name_table("jade", "bamboo", "lake", "night", "palace");

using Treasure = std::variant<Avatar, CardBack, Cloth>;

constexpr std::string_view name_of(const Treasure& treasure) {
    return std::visit([](auto kind) { return name_of(kind); }, treasure);
}

inline std::optional<Treasure> treasure_named(std::string_view name) {
    if (const std::optional<Avatar> avatar = named<Avatar>(name)) {
        return *avatar;
    }
    if (const std::optional<CardBack> back = named<CardBack>(name)) {
        return *back;
    }
    return named<Cloth>(name);
}

/// Whether everyone has it from the start.
constexpr bool is_free(const Treasure& treasure) {
    const auto place = std::visit([](auto kind) { return static_cast<std::size_t>(kind); }, treasure);
    return place < (std::holds_alternative<Avatar>(treasure) ? animal_count : 1);
}

} // namespace twentyfour
