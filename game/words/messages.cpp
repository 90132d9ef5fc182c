#include "words/messages.hpp"

#include "platform/paths.hpp"

#include <fmt/args.h>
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

std::string fill(std::string_view key, std::string_view text, Arguments arguments) try {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Messages::Argument& argument : arguments) {
        store.push_back(fmt::arg(std::string(argument.name).c_str(), argument.value));
    }
    return fmt::vformat(text, store);
} catch (const fmt::format_error& error) {
    throw std::out_of_range(fmt::format("The message \"{}\" cannot be filled in: {}.", key, error.what()));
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
