#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>

namespace twentyfour {

/// To add a language, add it here, to `languages` and to `language_codes`, and translate assets/locales/en.
enum class Language { English, Chinese };

inline constexpr std::array languages{Language::English, Language::Chinese};

/// ISO 639-1 codes, in the order of the enumerators. Each names a folder of assets/locales.
inline constexpr std::array<std::string_view, languages.size()> language_codes{"en", "zh"};

constexpr std::string_view language_code(Language language) {
    return language_codes[static_cast<std::size_t>(language)];
}

/// The language of a code or a locale name, such as "zh", "zh-Hans" or "zh_CN.UTF-8", if the game speaks it.
std::optional<Language> parse_language(std::string_view locale);

/// Looks up an environment variable, giving null when it is not set.
using Environment = std::function<const char*(const char*)>;

/// The language that LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, with gettext's precedence; else English.
Language language_of(const Environment& environment);

Language system_language();

} // namespace twentyfour
