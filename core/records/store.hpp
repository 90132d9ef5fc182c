#pragma once

#include "records/database.hpp"
#include "records/entries.hpp"
#include "records/settings.hpp"

namespace twentyfour {

/// The records in one SQLite database. It is synchronous, for one thread at a time, and throws StoreError.
/// A change happens whole or not at all. Front ends reach it through Records.
class Store {
public:
    /// How long a change waits for another copy of the game to finish its own.
    static constexpr std::chrono::milliseconds patience{250};

    /// Opens `file`. To write, it creates the file and its tables if need be.
    explicit Store(const std::filesystem::path& file, sql::Access access = sql::Access::ReadWrite);

    /// Saves hands, and the game and player that go with a first hand. A hand that is already there is passed over.
    void save(std::span<const PlayedHand> hands);
    /// Saves the settings that differ between `before` and `after`.
    void save_settings(const Settings& before, const Settings& after);
    /// Gives a player's records to a nickname that has none, or changes only how theirs is written.
    RenameResult rename_player(const Nickname& from, const Nickname& to);
    /// Removes a player with all their games.
    void delete_player(const Nickname& player);

    /// Each player's best game: more points first, then less time, then the earlier game.
    TopTen<RankedGame> best_games(const Board& board, const std::optional<Nickname>& asking) const;
    /// The boards of a mode that have games. Those of the Daily come newest first.
    std::vector<Board> boards(Mode mode) const;
    /// Total Classic points, endless games included and custom ones not.
    TopTen<RankedCareer> career(const std::optional<Nickname>& asking) const;
    /// Empty for a game on no board: custom, endless, Practice, a second go at a Daily, or one with no saved hand.
    std::optional<Standing> standing(GameId game) const;
    /// The days on which a player has played the Daily, oldest first.
    std::vector<Date> daily_dates(const Nickname& player) const;
    std::optional<DailyAttempt> daily_attempt(const Nickname& player, Date date) const;

    /// Up to `count` games, after the newest `skip`.
    HistoryPage history(const HistoryFilter& filter, int skip, int count) const;
    std::vector<HandRecord> hands_of(GameId game) const;
    /// Every hand, in the order that `save` would need to rebuild these records.
    std::vector<PlayedHand> all_hands() const;
    /// Up to `count` players, the anonymous one too, starting with the latest to play.
    std::vector<Nickname> recent_players(int count) const;

    Progress progress(const Nickname& player) const;
    /// A player's latest `count` hands that carry a rating, oldest first: what a Learner is made from.
    std::vector<HandRecord> rated_hands(const Nickname& player, int count) const;

    /// Whether another copy of the game has set this file aside since it was opened.
    bool has_moved() const { return database_.has_moved(); }

private:
    /// The player's row, or 0, which no row has.
    std::int64_t player_row(const Nickname& player) const;
    std::optional<RankedGame> best_game(std::int64_t board, std::int64_t player) const;

    sql::Database database_;
};

} // namespace twentyfour
