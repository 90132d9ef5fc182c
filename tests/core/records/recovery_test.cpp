#include "support/damage.hpp"
#include "support/scratch_data.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

/// Pads the database past the size up to which it is checked at every start.
void make_large(const fs::path& file) {
    sql::Database(file, sql::Access::ReadWrite, {}).run("CREATE TABLE padding AS SELECT zeroblob(5000000)");
}

Recovery only_recovery(const Records& records) {
    const RecordsStatus status = records.status();
    REQUIRE_FALSE(status.fault);
    REQUIRE(status.recoveries.size() == 1);
    return status.recoveries.front();
}

/// Saves games as a run does that is killed before it can make a backup.
void save_without_backup(const DataFolder& folder, std::string_view player, int games) {
    std::vector<PlayedHand> hands;
    for (int game = 0; game < games; ++game) {
        std::ranges::copy(sample_game(player, {sample_hand(4), sample_hand(-1)}), std::back_inserter(hands));
    }
    Store(folder.database()).save(hands);
}

} // namespace

TEST_CASE_METHOD(ScratchData, "A damaged database is set aside and the backup restored") {
    run_once("Ann");
    ThreadedRecords(path).save_settings({.music_volume = 20});
    run_once("Bo");
    write_file(path / "damaged-1.db", "from an earlier accident");
    SECTION("cut in half") {
        fs::resize_file(folder.database(), fs::file_size(folder.database()) / 2);
    }
    SECTION("cut to nothing") {
        fs::resize_file(folder.database(), 0);
    }
    SECTION("not a database") {
        write_file(folder.database(), std::string(5000, 'x'));
    }
    SECTION("one bad page") {
        damage_table(folder.database(), "hands");
    }
    const std::string damaged = read_file(folder.database());

    ThreadedRecords records(path);
    CHECK(records.settings().music_volume == 20);
    CHECK(records.save_hand(hand_by("Cy")).get());
    CHECK(games_in(records) == 3);
    CHECK(only_recovery(records).file == path / "damaged-2.db");
    CHECK((read_file(path / "damaged-2.db") == damaged));
    CHECK(read_file(path / "damaged-1.db") == "from an earlier accident");
}

TEST_CASE_METHOD(ScratchData, "Recovery makes do with what is left") {
    run_once("Ann");
    run_once("Bo");
    const auto games_after = [&](Recovery::Harm harm, bool had_backup) {
        ThreadedRecords records(path);
        const int games = games_in(records);
        CHECK(only_recovery(records).harm == harm);
        CHECK(only_recovery(records).backup_made.has_value() == had_backup);
        return games;
    };
    SECTION("the database has gone") {
        fs::remove(folder.database());
        CHECK(games_after(Recovery::Harm::Missing, true) == 2);
    }
    SECTION("the newest backup is damaged too") {
        write_file(folder.database(), "junk");
        damage_table(folder.backups()[0], "games");
        CHECK(games_after(Recovery::Harm::Damaged, true) == 1);
    }
    SECTION("there is no backup") {
        write_file(folder.database(), GENERATE("junk", ""));
        fs::remove(folder.backups()[0]);
        fs::remove(folder.backups()[1]);
        CHECK(games_after(Recovery::Harm::Damaged, false) == 0);
    }
}

TEST_CASE_METHOD(ScratchData, "Damage deep in a large database is repaired when it is met") {
    run_once("Ann");
    make_large(folder.database());
    damage_table(folder.database(), "settings");
    fs::last_write_time(folder.backups()[0], fs::file_time_type::clock::now() - std::chrono::hours(48));
    std::optional<ThreadedRecords> records(path);
    REQUIRE(records->save_hand(hand_by("Bo")).get());
    REQUIRE(records->status().recoveries.empty());

    SECTION("in play, keeping the hands of this run") {
        records->save_settings({.music_volume = 20});
        CHECK(games_in(*records) == 2);
    }
    SECTION("by the backup, which keeps the last good one") {
        records.emplace(path);
        CHECK(games_in(*records) == 2);
    }
    CHECK(only_recovery(*records).file == path / "damaged-1.db");
}

TEST_CASE_METHOD(ScratchData, "A restore says how old the backup is, and rescues all that came after it") {
    run_once("Ann");
    const auto made =
        std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()) - std::chrono::days(40);
    fs::last_write_time(folder.backups()[0], fs::file_time_type::clock::now() - std::chrono::days(40));
    Store(folder.database()).rename_player(nickname("Ann"), nickname("Anne"));
    Store(folder.database()).save_token(nickname("Anne"), "school", "secret");
    Store(folder.database()).save_settings({}, {.music_volume = 20});
    save_without_backup(folder, "Anne", 3);
    const std::vector<PlayedHand> hands = all_hands(Store(folder.database()));
    damage_table(folder.database(), GENERATE("careers", "games_by_player", "bests"));

    ThreadedRecords records(path);
    CHECK(records.ask(all_hands).get().value() == hands);
    CHECK(records.ask(&Store::career, std::nullopt).get().value().rows.at(0).score == 13);
    CHECK(records.ask(&Store::token, nickname("Anne"), "school").get().value() == "secret");
    CHECK(read_settings(path).music_volume == 20);
    CHECK(only_recovery(records).rescued == 3);
    CHECK(std::chrono::abs(only_recovery(records).backup_made.value() - made) < std::chrono::hours(1));
}

TEST_CASE_METHOD(ScratchData, "A restore keeps the preferences and the deletions that came after the backup") {
    run_once("Ann");
    run_once("Bo");
    Store(folder.database()).save_preferences(nickname("Ann"), {}, {.pace = Pace::Brisk});
    Store(folder.database()).delete_player(nickname("Bo"), {});
    damage_table(folder.database(), "careers");

    ThreadedRecords records(path);
    const Roster roster = records.ask(&Store::roster).get().value();
    REQUIRE(records.status().recoveries.size() == 1);
    REQUIRE(roster.players.size() == 1);
    CHECK(roster.players[0].preferences.pace == Pace::Brisk);
    CHECK(records.undelete_player(roster.deleted.at(0)).get() == RenameResult::Renamed);
    CHECK(games_in(records) == 2);
}

TEST_CASE_METHOD(ScratchData, "Whichever page is damaged or cut off, the backup's games stay and none is made up") {
    run_once("Ann");
    const std::string backup = read_file(folder.backups()[0]);
    save_without_backup(folder, "Bo", 100);
    const std::vector<PlayedHand> hands = all_hands(Store(folder.database()));
    const std::string whole = read_file(folder.database());
    const bool is_cut = GENERATE(false, true);
    int partial_rescues = 0;
    for (std::size_t page = 1; page <= whole.size() / 4096; ++page) {
        INFO("page " << page);
        fs::remove_all(path);
        write_file(folder.backups()[0], backup);
        write_file(folder.database(), is_cut ? whole.substr(0, page * 4096 - 2000) : whole);
        if (!is_cut) {
            damage_page(folder.database(), static_cast<std::int64_t>(page));
        }
        const Recovery recovery = folder.recover().value();
        const std::vector<PlayedHand> kept = all_hands(Store(folder.database()));
        CHECK(kept.at(0) == hands.at(0));
        CHECK(std::ranges::all_of(kept, [&](const PlayedHand& hand) { return std::ranges::count(hands, hand) == 1; }));
        CHECK(games_on_disk() == 1 + recovery.rescued);
        partial_rescues += recovery.rescued > 0 && kept.size() < hands.size() ? 1 : 0;
    }
    CHECK(partial_rescues > 0);
}

TEST_CASE_METHOD(ScratchData, "Junk in any file that holds no records stops nothing, and harms nothing") {
    run_once("Ann");
    for (const char* name : {"records.lock", "records.lock-journal", "records.suspect", "records.db.new",
                             "records.db.new-wal", "records.db-shm", "backup.new"}) {
        write_file(path / name, std::string(5000, 'x'));
    }
    {
        ThreadedRecords records(path);
        CHECK(records.save_hand(hand_by("Bo")).get());
        CHECK(records.status() == RecordsStatus{});
    }
    CHECK(games_on_disk() == 2);
    CHECK(Store(folder.backups()[0], sql::Access::ReadOnly).history({}, 0, 1).total == 2);
}

TEST_CASE_METHOD(ScratchData, "Hands left for later that cannot be read are reported") {
    run_once("Ann");
    folder.leave_for_later(sample_game("Bo", {sample_hand(4)}));
    const fs::path file = folder.left_for_later().at(0);
    const bool is_damaged = GENERATE(true, false);
    is_damaged ? damage_table(file, "careers") : run_sql(file, "PRAGMA user_version = 99");

    ThreadedRecords records(path);
    CHECK(games_in(records) == (is_damaged ? 2 : 1));
    CHECK(only_recovery(records).subject == Recovery::Subject::UnsavedHands);
    CHECK(only_recovery(records).file == (is_damaged ? path / "damaged-1.db" : file));
    CHECK(fs::exists(only_recovery(records).file));
}
