#include "platform/paths.hpp"
#include "words/messages.hpp"

#include "support/assets.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <regex>
#include <set>

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

std::set<std::string> placeholders(const std::string& text) {
    std::set<std::string> names;
    for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        if (text[open + 1] >= 'a' && text[open + 1] <= 'z') {
            names.insert(text.substr(open, text.find('}', open) - open));
        }
    }
    return names;
}

std::string failure_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

Language language_with(const std::map<std::string, std::string>& variables) {
    return language_of(
        [&](const char* name) { return variables.contains(name) ? variables.at(name).c_str() : nullptr; });
}

} // namespace

TEST_CASE("Every language has the same keys and placeholders") {
    const Messages one(assets(), GENERATE(from_range(languages)));
    const Messages other(assets(), GENERATE(from_range(languages)));
    REQUIRE_FALSE(one.texts().empty());
    for (const auto& [key, text] : one.texts()) {
        INFO(key << " in " << language_code(other.language()));
        // A singular form is optional, and may spell out its count.
        const bool singular = key.ends_with(".one") && one.texts().contains(key.substr(0, key.size() - 4));
        const auto counterpart = other.texts().find(singular ? key.substr(0, key.size() - 4) : key);
        REQUIRE(counterpart != other.texts().end());
        auto names = placeholders(text);
        auto expected = placeholders(counterpart->second);
        if (singular) {
            names.erase("{count");
            expected.erase("{count");
        }
        CHECK(names == expected);
    }
}

TEST_CASE("Every text can be filled in") {
    const Messages messages(assets(), GENERATE(from_range(languages)));
    const std::regex pair_or_placeholder(R"(\{\{|\}\}|\{[a-z][a-z0-9_]*\})");
    for (const auto& [key, text] : messages.texts()) {
        INFO(key << " has a brace that is neither doubled nor part of a placeholder");
        CHECK(std::regex_replace(text, pair_or_placeholder, "").find_first_of("{}") == std::string::npos);
    }
}

TEST_CASE("Messages fill in their placeholders") {
    const ScratchFolder folder;
    write_file(folder.path() / "locales/en/a.json", R"({"won": "{name} won {count} hands", "won.one": "{name} won"})");
    write_file(folder.path() / "locales/en/b.json", R"({"brackets": "Use {{ }} or {{}}, or {{"})");
    const Messages messages(folder.path(), Language::English);

    CHECK(messages("won", {{"name", "小明"}, {"count", 3}}) == "小明 won 3 hands");
    CHECK(messages("won", {{"name", "Ann"}, {"count", 1}}) == "Ann won");
    CHECK(messages("won", {{"name", "{count}"}, {"count", -1}}) == "{count} won -1 hands");
    CHECK(messages("brackets") == "Use { } or {}, or {");
    CHECK_THROWS_AS(messages("lost"), std::out_of_range);
    CHECK_THROWS_AS(messages("won", {{"count", 2}}), std::out_of_range);
}

TEST_CASE("A missing or broken asset is named") {
    const ScratchFolder folder;
    const auto load = [&] { Messages(folder.path(), Language::Chinese); };
    CHECK(failure_of(load).find("locales/zh") != std::string::npos);

    write_file(folder.path() / "locales/zh/play.json", GENERATE("{\"cut", R"({"key": 1})"));
    CHECK(failure_of(load).find("play.json") != std::string::npos);

    write_file(folder.path() / "locales/zh/play.json", R"({"twice": "一"})");
    write_file(folder.path() / "locales/zh/title.json", R"({"twice": "二"})");
    CHECK(failure_of(load).find("twice") != std::string::npos);

    std::filesystem::remove(folder.path() / "locales/zh/title.json");
    write_file(folder.path() / "locales/en/title.json", "{}");
    CHECK(failure_of(load).find("locales/zh/title.json is missing") != std::string::npos);
}

TEST_CASE("Assets are found beside the program or in the installed tree") {
    const ScratchFolder folder;
    const auto bin = folder.path() / "bin";
    CHECK(failure_of([&] { assets_folder_of(bin); }).find(to_utf8(bin / "assets")) != std::string::npos);
    std::filesystem::create_directories(folder.path() / "share/twentyfour");
    CHECK(assets_folder_of(bin) == folder.path() / "share/twentyfour");
    std::filesystem::create_directories(bin / "assets");
    CHECK(assets_folder_of(bin) == bin / "assets");
}

TEST_CASE("The system's language follows gettext's precedence") {
    CHECK(language_with({}) == Language::English);
    CHECK(language_with({{"LANG", "zh_CN.UTF-8"}}) == Language::Chinese);
    CHECK(language_with({{"LANG", "zh_TW"}, {"LC_ALL", ""}}) == Language::Chinese);
    CHECK(language_with({{"LANG", "zh_CN"}, {"LC_MESSAGES", "fr_FR"}}) == Language::English);
    CHECK(language_with({{"LC_MESSAGES", "en_GB"}, {"LC_ALL", "zh_CN"}}) == Language::Chinese);
    CHECK(language_with({{"LANG", "en_US"}, {"LANGUAGE", "fr:zh_CN:en"}}) == Language::Chinese);
    CHECK(language_with({{"LC_ALL", "C"}, {"LANGUAGE", "zh"}}) == Language::English);
}
