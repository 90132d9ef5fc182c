#pragma once

#include "words/language.hpp"

#include <concepts>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace twentyfour {

/// Every text that the program shows, in one language.
class Messages {
public:
    /// What to put in place of `{name}`. A text doubles any brace that is only a brace.
    struct Argument {
        Argument(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
        Argument(std::string_view placeholder, std::integral auto number)
            : name(placeholder), value(std::to_string(number)) {}

        std::string_view name;
        std::string value;
    };
    using Texts = std::map<std::string, std::string, std::less<>>;

    /// Loads every `assets`/locales/<code>/*.json.
    /// Throws std::runtime_error, naming the file, if one is missing, unreadable or repeats another's key.
    Messages(const std::filesystem::path& assets, Language language);

    /// The text for `key` with its placeholders filled in. Arguments are inserted as they are, braces included.
    /// When the argument `count` is 1, the text for `key`.one is used if the language has one.
    /// Throws std::out_of_range if the key is unknown or a placeholder has no argument.
    std::string operator()(std::string_view key, std::initializer_list<Argument> arguments = {}) const;

    Language language() const { return language_; }

    /// Every key with its unfilled text.
    const Texts& texts() const { return texts_; }

private:
    void load(const std::filesystem::path& file);

    Language language_;
    Texts texts_;
};

} // namespace twentyfour
