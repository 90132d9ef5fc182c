#include "words/language.hpp"

#include "platform/platform.hpp"

#include <cstdlib>
#include <sstream>
#include <string>

namespace twentyfour {
namespace {

std::string_view messages_locale(const Environment& environment) {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* value = environment(name); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return {};
}

} // namespace

std::optional<Language> parse_language(std::string_view locale) {
    const std::string_view code = locale.substr(0, locale.find_first_of("_-.@"));
    for (const Language language : languages) {
        if (language_code(language) == code) {
            return language;
        }
    }
    return std::nullopt;
}

Language language_of(const Environment& environment) {
    const std::string_view locale = messages_locale(environment);
    // Scripts set the C locale to get untranslated output, so it overrules the list of preferences.
    const char* preferences = locale == "C" || locale == "POSIX" ? nullptr : environment("LANGUAGE");
    std::istringstream list(preferences != nullptr ? preferences : "");
    for (std::string preference; std::getline(list, preference, ':');) {
        if (const auto language = parse_language(preference)) {
            return *language;
        }
    }
    return parse_language(locale).value_or(Language::English);
}

Language system_language() {
    const std::string desktop = platform::desktop_locale();
    return language_of([&](const char* name) -> const char* {
        const char* value = std::getenv(name);
        return value == nullptr && std::string_view(name) == "LANG" ? desktop.c_str() : value;
    });
}

} // namespace twentyfour
