#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace twentyfour {

template <typename... Names>
constexpr auto name_table(Names... names) {
    return std::array<std::string_view, sizeof...(names)>{names...};
}

/// What the values of an enumeration are called, in their order: on the command line, in JSON, in the records, on the
/// wire and in message keys. A name that has been released never changes. Specialise it beside the enumeration.
template <typename Enum>
inline constexpr auto names_of = name_table();

template <typename Enum>
    requires(!names_of<Enum>.empty())
constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>.at(static_cast<std::size_t>(value));
}

/// Where `name` stands in the table. An empty name marks a gap in it, and is never found.
template <typename Named>
constexpr std::optional<std::size_t> place_of_name(std::string_view name) {
    const auto& names = names_of<Named>;
    const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return name.empty() || place == names.size() ? std::nullopt : std::optional(place);
}

template <typename Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    const std::optional<std::size_t> place = place_of_name<Enum>(name);
    return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
}

} // namespace twentyfour
