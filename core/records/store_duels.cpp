// What Store keeps for duels.

#include "records/rows.hpp"
#include "records/store.hpp"

namespace twentyfour {

void Store::save_token(const Nickname& player, const std::string& server, const std::string& token) {
    sql::Transaction transaction(database_);
    add_token(player, server, token);
    transaction.commit();
}

void Store::add_token(const Nickname& player, const std::string& server, const std::string& token) {
    database_.run("REPLACE INTO tokens (player, server, token) VALUES (?, ?, ?)", enrol(player), server, token);
}

void Store::save_note(const std::string& subject, const std::string& text) {
    database_.run("REPLACE INTO notes (subject, text) VALUES (?, ?)", subject, text);
}

std::optional<std::string> Store::token(const Nickname& player, const std::string& server) const {
    return database_.query("SELECT token FROM tokens WHERE player = ? AND server = ?", player_row(player), server)
        .first(std::mem_fn(&sql::Statement::text));
}

Notes Store::notes() const {
    return rows::read_pairs(database_.query("SELECT subject, text FROM notes"));
}

void Store::take_in_duels_file(const sql::Database& duels) {
    constexpr std::string_view token_prefix = "token/";
    sql::Transaction transaction(database_);
    for (const auto& [subject, text] : rows::read_pairs(duels.query("SELECT subject, text FROM notes"))) {
        // "token/SERVER/KEY". A key may hold a slash, and an address may not.
        const std::size_t slash = subject.find('/', token_prefix.size());
        if (subject.starts_with(token_prefix) && slash != std::string::npos) {
            const std::string key = subject.substr(slash + 1);
            add_token(Nickname::restore(key, key), subject.substr(token_prefix.size(), slash - token_prefix.size()),
                      text);
            database_.run("INSERT OR IGNORE INTO preferences SELECT id, former.name, value "
                          "FROM players, former_preferences AS former WHERE key = ?",
                          key);
        } else {
            save_note(subject, text);
        }
    }
    transaction.commit();
}

} // namespace twentyfour
