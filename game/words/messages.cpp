#include "words/messages.hpp"

#include "platform/paths.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace twentyfour {
namespace {

using Arguments = std::initializer_list<Messages::Argument>;

const std::string* find_argument(Arguments arguments, std::string_view name) {
    const auto found = std::ranges::find(arguments, name, &Messages::Argument::name);
    return found == arguments.end() ? nullptr : &found->value;
}

/// The name in the placeholder that starts `text`. It is empty for a brace that is only a brace, as in "{ }".
std::string_view placeholder_at(std::string_view text) {
    if (!text.starts_with('{')) {
        return {};
    }
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", 1);
    return end != std::string_view::npos && text[end] == '}' ? text.substr(1, end - 1) : std::string_view{};
}

std::string fill(std::string_view key, std::string_view text, Arguments arguments) {
    std::string filled;
    while (!text.empty()) {
        const std::string_view name = placeholder_at(text);
        if (name.empty()) {
            filled += text.front();
            text.remove_prefix(1);
        } else if (const std::string* value = find_argument(arguments, name)) {
            filled += *value;
            text.remove_prefix(name.size() + 2);
        } else {
            throw std::out_of_range(fmt::format("The message \"{}\" needs the argument \"{}\".", key, name));
        }
    }
    return filled;
}

} // namespace

Messages::Messages(const std::filesystem::path& assets, Language language) : language_(language) {
    const auto folder = asset_path(assets, fmt::format("locales/{}", language_code(language)));
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".json") {
            load(entry.path());
        }
    }
    // Every language has the same files, so a lost one can be named now, before any of its messages is wanted.
    for (const std::string_view code : language_codes) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(assets / "locales" / code, absent)) {
            if (entry.path().extension() == ".json") {
                asset_path(folder, to_utf8(entry.path().filename()));
            }
        }
    }
}

void Messages::load(const std::filesystem::path& file) {
    try {
        std::ifstream stream(file, std::ios::binary);
        const auto texts = nlohmann::json::parse(stream);
        for (const auto& [key, text] : texts.items()) {
            if (!texts_.emplace(key, text.get<std::string>()).second) {
                throw std::runtime_error(fmt::format("{} repeats the message \"{}\".", to_utf8(file), key));
            }
        }
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(
            fmt::format("Cannot read {} ({}). Install the game again.", to_utf8(file), error.what()));
    }
}

std::string Messages::operator()(std::string_view key, std::initializer_list<Argument> arguments) const {
    auto found = texts_.end();
    if (const std::string* count = find_argument(arguments, "count"); count != nullptr && *count == "1") {
        found = texts_.find(std::string(key) + ".one");
    }
    if (found == texts_.end()) {
        found = texts_.find(key);
    }
    if (found == texts_.end()) {
        throw std::out_of_range(
            fmt::format("The message \"{}\" is missing from locales/{}.", key, language_code(language_)));
    }
    return fill(key, found->second, arguments);
}

} // namespace twentyfour
