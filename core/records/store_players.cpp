// Store's players: who they are, their preferences, and renaming and deleting them.

#include "records/data_folder.hpp"
#include "records/rows.hpp"
#include "records/settings_table.hpp"
#include "records/store.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

constexpr std::string_view has_played = "(EXISTS (SELECT * FROM games WHERE player = players.id) "
                                        "OR EXISTS (SELECT * FROM tokens WHERE player = players.id))";

/// What a deleted player was called.
Nickname read_deleted_nickname(sql::Statement& row) {
    const Nickname stored = rows::read_player(row);
    return Nickname::restore(stored.text(), stored.key().substr(stored.key().rfind('\n') + 1));
}

} // namespace

Roster Store::roster() const {
    Roster roster;
    roster.players = database_
                         .query(fmt::format("SELECT {}, id, {} FROM players WHERE {} ORDER BY id", rows::player_columns,
                                            has_played, rows::is_present("id")))
                         .all([&](sql::Statement& row) {
                             return Player{rows::read_player(row), load_preferences(database_, row.wide_integer()),
                                           row.integer() != 0};
                         });
    roster.deleted =
        database_
            .query(fmt::format("SELECT {}, deleted, id FROM deleted_players JOIN players USING (id) "
                               "ORDER BY deleted DESC, id DESC",
                               rows::player_columns))
            .all([&](sql::Statement& row) {
                DeletedPlayer player{read_deleted_nickname(row), {}, rows::read_timestamp(row), row.wide_integer()};
                player.avatar = load_preferences(database_, player.row).avatar;
                return player;
            });
    return roster;
}

Preferences Store::preferences(const Nickname& player) const {
    const std::int64_t row = player_row(player);
    return row != 0 ? load_preferences(database_, row) : roster().preferences_of(player);
}

void Store::save_preferences(const Nickname& player, const std::optional<Preferences>& before,
                             const Preferences& after) {
    sql::Transaction transaction(database_);
    store_preferences(database_, enrol(player), before, after);
    transaction.commit();
}

RenameResult Store::rename_player(const Nickname& from, const Nickname& to) {
    sql::Transaction transaction(database_);
    return give_nickname(player_row(from), to, transaction);
}

// All their rows stay, under a key that no nickname can have: the moment, the row and the old key, each after a line
// break. So their nickname is free at once, and whatever carries a renaming to a restored backup carries this too.
void Store::delete_player(const Nickname& player, Timestamp now) {
    database_.run("UPDATE players SET key = char(10) || ? || char(10) || id || char(10) || key WHERE key = ?",
                  rows::encode(now), player.key());
}

RenameResult Store::undelete_player(const DeletedPlayer& player) {
    sql::Transaction transaction(database_);
    // Someone who missed them may have typed their name again, to no other effect.
    database_.run(fmt::format("DELETE FROM players WHERE key = ? AND NOT {}", has_played), player.nickname.key());
    return give_nickname(database_.number("SELECT id FROM deleted_players WHERE id = ?", player.row), player.nickname,
                         transaction);
}

void Store::forget_deleted_players(Timestamp now) {
    database_.run("DELETE FROM players WHERE id IN (SELECT id FROM deleted_players WHERE deleted <= ?)",
                  rows::encode(now - time_to_undelete));
}

RenameResult Store::give_nickname(std::int64_t player, const Nickname& nickname, sql::Transaction& transaction) {
    if (player == 0) {
        return RenameResult::NoSuchPlayer;
    }
    if (const std::int64_t owner = player_row(nickname); owner != 0 && owner != player) {
        return RenameResult::NameInUse;
    }
    database_.run("UPDATE players SET key = ?, name = ? WHERE id = ?", nickname.key(), nickname.text(), player);
    transaction.commit();
    return RenameResult::Renamed;
}

std::int64_t Store::enrol(const Nickname& player) {
    // Of a player who had only duelled, release 1 kept the key alone. Their next visit says how it is written.
    database_.run("INSERT INTO players (key, name) VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET name = excluded.name "
                  "WHERE name = key AND NOT EXISTS (SELECT * FROM games WHERE player = players.id)",
                  player.key(), player.text());
    return player_row(player);
}

std::int64_t Store::player_row(const Nickname& player) const {
    return database_.number("SELECT id FROM players WHERE key = ?", player.key());
}

Preferences read_preferences(const std::filesystem::path& data_folder, const Nickname& player) {
    Preferences found;
    fault_in([&] { found = Store(DataFolder(data_folder).database(), sql::Access::ReadOnly).preferences(player); });
    return found;
}

} // namespace twentyfour
