#include "records/settings_table.hpp"

#include "records/data_folder.hpp"
#include "records/rows.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace twentyfour {
namespace {

using Rows = std::map<std::string, std::string>;

/// Calls `visit` with the stored name and the field of every setting.
void for_each_setting(auto& settings, auto visit) {
    visit("language", settings.language);
    visit("deck", settings.deck);
    visit("seconds", settings.seconds);
    visit("endless", settings.endless);
    visit("solvable_only", settings.solvable_only);
    visit("answer_style", settings.answer_style);
    visit("effects_volume", settings.effects_volume);
    visit("music_volume", settings.music_volume);
    visit("full_screen", settings.full_screen);
    visit("reduced_motion", settings.reduced_motion);
    visit("last_nickname", settings.last_nickname);
    visit("lesson_done", settings.lesson_done);
    visit("free_deck", settings.free_play.variant.deck);
    visit("free_cards", settings.free_play.variant.cards);
    visit("free_target", settings.free_play.variant.goal.target);
    visit("free_signs", settings.free_play.variant.goal.signs);
    visit("free_whole_steps", settings.free_play.variant.goal.whole_steps);
    visit("free_level", settings.free_play.level);
    visit("free_clock", settings.free_play.has_clock);
}

struct Encoder {
    std::string operator()(const std::optional<std::string>& text) const { return text.value_or(""); }
    std::string operator()(Deck deck) const { return std::string(name_of(deck)); }
    std::string operator()(std::integral auto number) const { return std::to_string(number); }
    std::string operator()(Signs signs) const { return to_text(signs); }
    std::string operator()(bool flag) const { return flag ? "1" : "0"; }
    std::string operator()(AnswerStyle style) const { return style == AnswerStyle::Merge ? "merge" : "formula"; }
    std::string operator()(const Nickname& nickname) const { return nickname.text(); }
};

struct Decoder {
    const std::string& text;

    void operator()(std::optional<std::string>& value) const {
        value = text.empty() ? std::nullopt : std::optional(text);
    }
    void operator()(Deck& deck) const { deck = named<Deck>(text).value_or(deck); }
    void operator()(Signs& signs) const { signs = Signs::parse(text).value_or(signs); }
    void operator()(std::integral auto& number) const {
        std::from_chars(text.data(), text.data() + text.size(), number);
    }
    void operator()(bool& flag) const { flag = text == "1" || (flag && text != "0"); }
    void operator()(AnswerStyle& style) const { style = text == "merge" ? AnswerStyle::Merge : AnswerStyle::Formula; }
    void operator()(Nickname& nickname) const {
        if (const auto parsed = Nickname::parse(text); std::holds_alternative<Nickname>(parsed)) {
            nickname = std::get<Nickname>(parsed);
        }
    }
};

Rows rows_of(const Settings& settings) {
    Rows rows;
    for_each_setting(settings, [&](const char* name, const auto& field) { rows[name] = Encoder{}(field); });
    return rows;
}

} // namespace

Settings load_settings(const sql::Database& database) {
    const Rows rows = rows::read_pairs(database.query("SELECT name, value FROM settings"));
    database.require_unchanged();
    Settings settings;
    for_each_setting(settings, [&](const char* name, auto& field) {
        if (const auto row = rows.find(name); row != rows.end()) {
            Decoder{row->second}(field);
        }
    });
    if (std::ranges::find(listed_seconds, settings.seconds) == listed_seconds.end()) {
        settings.seconds = default_seconds;
    }
    if (!settings.free_play.variant.is_in_range()) {
        settings.free_play = {};
    }
    settings.free_play.level = std::clamp(settings.free_play.level, 0, practice_levels);
    settings.effects_volume = std::clamp(settings.effects_volume, 0, Settings::max_volume);
    settings.music_volume = std::clamp(settings.music_volume, 0, Settings::max_volume);
    return settings;
}

void store_settings(sql::Database& database, const Settings& before, const Settings& after) {
    const Rows old_rows = rows_of(before);
    for (const auto& [name, value] : rows_of(after)) {
        if (value != old_rows.at(name)) {
            database.run("REPLACE INTO settings (name, value) VALUES (?, ?)", name, value);
        }
    }
}

Settings read_settings(const std::filesystem::path& data_folder) {
    const DataFolder folder(data_folder);
    // If the database is damaged, a backup is about to take its place.
    for (const auto& file : {folder.database(), folder.backups()[0], folder.backups()[1]}) {
        try {
            if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
                return load_settings(sql::Database(file, sql::Access::ReadOnly, std::chrono::milliseconds(100)));
            }
        } catch (const StoreError&) {
            // Records reports the fault when it opens the same file.
        }
    }
    return {};
}

} // namespace twentyfour
