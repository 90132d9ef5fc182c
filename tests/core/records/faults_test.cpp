#include "support/scratch_data.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

TEST_CASE_METHOD(ScratchData, "Hands, settings and changes of nickname outlast the run") {
    {
        ThreadedRecords records(path);
        records.save_hand(hand_by("Ann"));
        records.save_hand(hand_by("Bo"));
        records.save_settings({.language = "zh"});
        CHECK(records.settings().language == "zh");
        CHECK(records.rename_player(nickname("Ann"), nickname("安安")).get() == RenameResult::Renamed);
        CHECK(records.delete_player(nickname("Bo"), {}).get());
        CHECK(records.status() == RecordsStatus{});
    }
    ThreadedRecords records(path);
    CHECK(records.settings().language == "zh");
    CHECK(records.ask(nicknames_in).get().value() == std::vector{nickname("安安")});
    CHECK(records.status() == RecordsStatus{});
}

TEST_CASE_METHOD(ScratchData, "Reading the settings creates no file") {
    CHECK(read_settings(path) == Settings{});
    CHECK_FALSE(fs::exists(path));
    ThreadedRecords(path).save_settings({.music_volume = 20});
    const auto before = files();
    CHECK(read_settings(path).music_volume == 20);
    CHECK(files() == before);
}

TEMPLATE_TEST_CASE("Play goes on through a fault, and catches up when it has passed", "", FullDisk, ReadOnlyFolder,
                   LockedDatabase) {
    const ScratchData data;
    data.run_once("Ann");
    std::optional<TestType> fault(data.path);
    RecoveringStore records(data.path);
    records.add(hand_by("Bo"));
    records.add(hand_by("Cy"));
    records.add([](Store& store) { store.save_settings({}, {.music_volume = 20}); });
    const bool saved = records.flush();
    const int old_games = records.read([](const Store& store) { return store.history({}, 0, 1).total; }).value();
    fault.reset();

    CHECK_FALSE(saved);
    CHECK(old_games == 1);
    CHECK(records.status() == RecordsStatus{.fault = TestType::fault, .unsaved_hands = 2});
    SECTION("in play") {
        CHECK(records.flush());
    }
    SECTION("at exit") {
        CHECK(records.close({}));
    }
    CHECK(records.status() == RecordsStatus{});
    CHECK(data.games_on_disk() == 3);
    CHECK(read_settings(data.path).music_volume == 20);
}

TEST_CASE_METHOD(ScratchData, "A disk that fills in mid-game is written to again by the next retry") {
    ThreadedRecords records(path);
    REQUIRE(records.save_hand(hand_by("Ann")).get());
    std::optional<FullDisk> full(path);
    const bool saved = records.save_hand(hand_by("Bo")).get();
    const RenameResult renamed = records.rename_player(nickname("Ann"), nickname("Di")).get();
    const int readable_games = games_in(records);
    const auto stale = records.ask_latest(&Store::notes).get().fault();
    const RecordsStatus status = records.status();
    full.reset();
    CHECK(stale == StoreFault::DiskFull);
    CHECK(readable_games == 1);
    CHECK_FALSE(saved);
    CHECK(renamed == RenameResult::NotSaved);
    CHECK(status == RecordsStatus{.fault = StoreFault::DiskFull, .unsaved_hands = 1});

    records.retry();
    records.thread.finish();
    CHECK(records.status() == RecordsStatus{});
    CHECK(games_on_disk() == 2);
}

TEST_CASE_METHOD(ScratchData, "Hands still locked out at exit are saved by the next run") {
    run_once("Ann");
    {
        const LockedDatabase lock(path);
        RecoveringStore records(path);
        records.add(hand_by("Bo"));
        CHECK(records.close({}));
    }
    CHECK(games_on_disk() == 1);
    ThreadedRecords records(path);
    CHECK(games_in(records) == 2);
    CHECK(folder.left_for_later().empty());
}

TEST_CASE_METHOD(ScratchData, "A disk that is still full at exit is left as it was") {
    run_once("Ann");
    const std::string before = read_file(folder.database());
    RecoveringStore records(path);
    records.add(hand_by("Bo"));
    std::optional<FullDisk> full(path);
    const bool kept = records.close({});
    full.reset();
    CHECK_FALSE(kept);
    CHECK((read_file(folder.database()) == before));
    CHECK(std::ranges::none_of(files(),
                               [](const fs::path& file) { return to_utf8(file.filename()).starts_with("unsaved"); }));
}

TEST_CASE_METHOD(ScratchData, "A data folder that cannot be made loses hands only with a warning") {
    write_file(path, "a file, not a folder");
    ThreadedRecords records(path);
    CHECK_FALSE(records.save_hand(hand_by("Ann")).get());
    CHECK(records.ask(&Store::notes).get().fault() == StoreFault::NotWritable);
    CHECK_FALSE(records.close());
    CHECK(records.status() == RecordsStatus{.fault = StoreFault::NotWritable, .unsaved_hands = 1});
}

TEST_CASE_METHOD(ScratchData, "A database from a newer version is left as it is") {
    run_once("Ann");
    sql::Database(folder.database(), sql::Access::ReadWrite, {}).run("PRAGMA user_version = 99");
    const std::string before = read_file(folder.database());
    {
        ThreadedRecords records(path);
        CHECK_FALSE(records.save_hand(hand_by("Bo")).get());
        CHECK_FALSE(records.delete_player(nickname("Ann"), {}).get());
        records.save_settings({.music_volume = 20});
        CHECK(records.ask(&Store::notes).get().fault() == StoreFault::NewerVersion);
        CHECK(records.status() == RecordsStatus{.fault = StoreFault::NewerVersion, .unsaved_hands = 1});
    }
    CHECK((read_file(folder.database()) == before));
}

TEST_CASE_METHOD(ScratchData, "Two copies that start at once both save everything") {
    const bool damaged = GENERATE(false, true);
    if (damaged) {
        run_once("Cy");
        write_file(folder.database(), "junk");
    }
    {
        ThreadedRecords one(path);
        ThreadedRecords other(path);
        for (int game = 0; game < 20; ++game) {
            one.save_hand(hand_by("Ann"));
            other.save_hand(hand_by("Bo"));
        }
        one.save_settings({.music_volume = 20});
        other.save_settings({.reduced_motion = true});
    }
    ThreadedRecords records(path);
    CHECK(games_in(records) == (damaged ? 41 : 40));
    CHECK(records.settings() == Settings{.music_volume = 20, .reduced_motion = true});
    CHECK(fs::exists(path / "damaged-1.db") == damaged);
    CHECK_FALSE(fs::exists(path / "damaged-2.db"));
}

TEST_CASE_METHOD(ScratchData, "A copy follows when the database is replaced under it") {
    run_once("Ann");
    ThreadedRecords records(path);
    REQUIRE(records.save_hand(hand_by("Bo")).get());
    fs::remove(folder.database());
    run_once("Cy");
    CHECK(records.save_hand(hand_by("Di")).get());
    CHECK(games_on_disk() == 4);
}
