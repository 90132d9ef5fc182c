#include "records/records.hpp"
#include "records/utf8_path.hpp"

#include "support/catch.hpp"
#include "support/sample_games.hpp"
#include "support/scratch_folder.hpp"

#include <csignal>
#include <set>
#include <sys/resource.h>
#include <unistd.h>

using namespace twentyfour;
using namespace twentyfour::testing;
namespace fs = std::filesystem;

namespace {

/// While one exists, no file can be written beyond its first kilobyte. As on a real disk, empty files can be made.
class FullDisk {
public:
    explicit FullDisk(const fs::path& /*folder*/) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit tiny{1024, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

    static constexpr StoreFault fault = StoreFault::DiskFull;

private:
    void (*handler_)(int);
    rlimit limit_{};
};

class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(fs::path folder) : folder_(std::move(folder)) {
        allow_writing(fs::perm_options::remove);
        // Permissions do not bind root.
        if (getuid() == 0 && seteuid(nobody) != 0) {
            throw std::runtime_error("cannot give up root");
        }
    }
    ~ReadOnlyFolder() {
        if (seteuid(getuid()) == 0) {
            allow_writing(fs::perm_options::add);
        }
    }

    static constexpr StoreFault fault = StoreFault::NotWritable;

private:
    static constexpr uid_t nobody = 65534;

    void allow_writing(fs::perm_options change) const {
        fs::permissions(folder_, fs::perms::owner_write, change);
        for (const auto& entry : fs::directory_iterator(folder_)) {
            fs::permissions(entry, fs::perms::owner_write, change);
        }
    }

    fs::path folder_;
};

class LockedDatabase {
public:
    explicit LockedDatabase(const fs::path& folder)
        : database_(DataFolder(folder).database(), sql::Access::ReadWrite, {}), transaction_(database_) {}

    static constexpr StoreFault fault = StoreFault::Locked;

private:
    sql::Database database_;
    sql::Transaction transaction_;
};

PlayedHand hand_by(std::string_view player) {
    return sample_game(player, {sample_hand(4)}).front();
}

int games_in(Records& records) {
    return records.ask(&Store::history, HistoryFilter{}, 0, 1).get().total;
}

struct ScratchData {
    ScratchFolder scratch;
    fs::path path = scratch.path() / path_from_utf8("我的 数据 100%?#");
    DataFolder folder{path};

    /// A whole run of the game with one hand in it.
    void run_once(std::string_view player) const {
        Records records(path);
        REQUIRE(records.save_hand(hand_by(player)).get());
    }

    int games_on_disk() const { return Store(folder.database()).history({}, 0, 1).total; }

    std::set<fs::path> files() const { return {fs::directory_iterator(path), fs::directory_iterator()}; }
};

/// Overwrites the first page of a table, which opening the database does not read.
void damage_table(const fs::path& file, std::string_view table) {
    std::int64_t offset = 0;
    {
        const sql::Database database(file, sql::Access::ReadOnly, {});
        offset = (database.number("SELECT rootpage FROM sqlite_schema WHERE name = ?", table) - 1) *
                 database.number("PRAGMA page_size");
    }
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(offset) << std::string(100, 'x');
}

/// Pads the database past the size up to which it is checked at every start.
void make_large(const fs::path& file) {
    sql::Database(file, sql::Access::ReadWrite, {}).run("CREATE TABLE padding AS SELECT zeroblob(5000000)");
}

} // namespace

TEST_CASE("The worker runs jobs in order on one other thread, and finishes them before it stops") {
    std::vector<int> order;
    {
        Worker worker;
        CHECK(worker.submit([] { return std::this_thread::get_id(); }).get() != std::this_thread::get_id());
        CHECK_THROWS_AS(worker.submit([] { throw std::range_error("passed on"); }).get(), std::range_error);
        worker.schedule(std::chrono::hours(1), [&] { order.push_back(-1); });
        for (int job = 0; job < 4; ++job) {
            worker.submit([&order, job] { order.push_back(job); });
        }
    }
    CHECK(order == std::vector{0, 1, 2, 3});
}

TEST_CASE_METHOD(ScratchData, "Hands, settings and changes of nickname outlast the run") {
    {
        Records records(path);
        records.save_hand(hand_by("Ann"));
        records.save_hand(hand_by("Bo"));
        records.save_settings({.language = "zh"});
        CHECK(records.settings().language == "zh");
        CHECK(records.rename_player(nickname("Ann"), nickname("安安")).get() == RenameResult::Renamed);
        CHECK(records.delete_player(nickname("Bo")).get());
        CHECK(records.status() == RecordsStatus{});
    }
    Records records(path);
    CHECK(records.settings().language == "zh");
    CHECK(records.ask(&Store::recent_players, 5).get() == std::vector{nickname("安安")});
    CHECK(records.status() == RecordsStatus{});
}

TEST_CASE_METHOD(ScratchData, "Reading the settings creates no file") {
    CHECK(read_settings(path) == Settings{});
    CHECK_FALSE(fs::exists(path));
    Records(path).save_settings({.seconds = 20});
    const auto before = files();
    CHECK(read_settings(path).seconds == 20);
    CHECK(files() == before);
}

TEMPLATE_TEST_CASE("Play goes on through a fault, and catches up when it has passed", "", FullDisk, ReadOnlyFolder,
                   LockedDatabase) {
    const ScratchData data;
    data.run_once("Ann");
    std::optional<TestType> fault(data.path);
    Keeper keeper(data.path);
    keeper.add(hand_by("Bo"));
    keeper.add(hand_by("Cy"));
    keeper.change_settings({}, {.seconds = 20});
    const bool saved = keeper.flush();
    int old_games = 0;
    keeper.read([&](const Store& store) { old_games = store.history({}, 0, 1).total; });
    fault.reset();

    CHECK_FALSE(saved);
    CHECK(old_games == 1);
    CHECK(keeper.status() == RecordsStatus{.fault = TestType::fault, .unsaved_hands = 2});
    SECTION("in play") {
        CHECK(keeper.flush());
    }
    SECTION("at exit") {
        CHECK(keeper.close({}));
    }
    CHECK(keeper.status() == RecordsStatus{});
    CHECK(data.games_on_disk() == 3);
    CHECK(read_settings(data.path).seconds == 20);
}

TEST_CASE_METHOD(ScratchData, "A disk that fills in mid-game is written to again without being asked") {
    Records records(path);
    REQUIRE(records.save_hand(hand_by("Ann")).get());
    std::optional<FullDisk> full(path);
    const bool saved = records.save_hand(hand_by("Bo")).get();
    const RenameResult renamed = records.rename_player(nickname("Ann"), nickname("Di")).get();
    const int readable_games = games_in(records);
    const RecordsStatus status = records.status();
    full.reset();
    CHECK(readable_games == 1);
    CHECK_FALSE(saved);
    CHECK(renamed == RenameResult::NotSaved);
    CHECK(status == RecordsStatus{.fault = StoreFault::DiskFull, .unsaved_hands = 1});

    for (int waits = 0; records.status().fault && waits < 3000; ++waits) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    CHECK(records.status() == RecordsStatus{});
    CHECK(games_on_disk() == 2);
}

TEST_CASE_METHOD(ScratchData, "Hands still locked out at exit are saved by the next run") {
    run_once("Ann");
    {
        const LockedDatabase lock(path);
        Keeper keeper(path);
        keeper.add(hand_by("Bo"));
        CHECK(keeper.close({}));
    }
    CHECK(games_on_disk() == 1);
    Records records(path);
    CHECK(games_in(records) == 2);
    CHECK(folder.left_for_later().empty());
}

TEST_CASE_METHOD(ScratchData, "A disk that is still full at exit is left as it was") {
    run_once("Ann");
    const std::string before = read_file(folder.database());
    Keeper keeper(path);
    keeper.add(hand_by("Bo"));
    std::optional<FullDisk> full(path);
    const bool kept = keeper.close({});
    full.reset();
    CHECK_FALSE(kept);
    CHECK((read_file(folder.database()) == before));
    CHECK(std::ranges::none_of(files(),
                               [](const fs::path& file) { return to_utf8(file.filename()).starts_with("unsaved"); }));
}

TEST_CASE_METHOD(ScratchData, "A data folder that cannot be made loses hands only with a warning") {
    write_file(path, "a file, not a folder");
    Records records(path);
    CHECK_FALSE(records.save_hand(hand_by("Ann")).get());
    CHECK(games_in(records) == 0);
    CHECK_FALSE(records.close());
    CHECK(records.status() == RecordsStatus{.fault = StoreFault::NotWritable, .unsaved_hands = 1});
}

TEST_CASE_METHOD(ScratchData, "A damaged database is set aside and the backup restored") {
    run_once("Ann");
    Records(path).save_settings({.seconds = 20});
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

    Records records(path);
    CHECK(records.settings().seconds == 20);
    CHECK(records.save_hand(hand_by("Cy")).get());
    CHECK(games_in(records) == 3);
    CHECK(records.status() == RecordsStatus{.recovery = Recovery{path / "damaged-2.db", true}});
    CHECK((read_file(path / "damaged-2.db") == damaged));
    CHECK(read_file(path / "damaged-1.db") == "from an earlier accident");
}

TEST_CASE_METHOD(ScratchData, "Recovery makes do with what is left") {
    run_once("Ann");
    run_once("Bo");
    const auto games_after = [&](const Recovery& recovery) {
        Records records(path);
        const int games = games_in(records);
        CHECK(records.status() == RecordsStatus{.recovery = recovery});
        return games;
    };
    SECTION("the database has gone") {
        fs::remove(folder.database());
        CHECK(games_after({.restored = true}) == 2);
    }
    SECTION("the newest backup is damaged too") {
        write_file(folder.database(), "junk");
        damage_table(folder.backups()[0], "games");
        CHECK(games_after({path / "damaged-1.db", true}) == 1);
    }
    SECTION("there is no backup") {
        write_file(folder.database(), "junk");
        fs::remove(folder.backups()[0]);
        fs::remove(folder.backups()[1]);
        CHECK(games_after({path / "damaged-1.db", false}) == 0);
    }
}

TEST_CASE_METHOD(ScratchData, "Damage deep in a large database is repaired when it is met") {
    run_once("Ann");
    make_large(folder.database());
    damage_table(folder.database(), "settings");
    fs::last_write_time(folder.backups()[0], fs::file_time_type::clock::now() - std::chrono::hours(48));
    std::optional<Records> records(path);
    REQUIRE(records->save_hand(hand_by("Bo")).get());
    REQUIRE_FALSE(records->status().recovery);

    SECTION("in play, keeping the hands of this run") {
        records->save_settings({.seconds = 20});
        CHECK(games_in(*records) == 2);
    }
    SECTION("by the backup, which keeps the last good one") {
        records.emplace(path);
        CHECK(games_in(*records) == 1);
    }
    CHECK(records->status() == RecordsStatus{.recovery = Recovery{path / "damaged-1.db", true}});
}

TEST_CASE_METHOD(ScratchData, "A database from a newer version is left as it is") {
    run_once("Ann");
    sql::Database(folder.database(), sql::Access::ReadWrite, {}).run("PRAGMA user_version = 99");
    const std::string before = read_file(folder.database());
    {
        Records records(path);
        CHECK_FALSE(records.save_hand(hand_by("Bo")).get());
        CHECK_FALSE(records.delete_player(nickname("Ann")).get());
        records.save_settings({.seconds = 20});
        CHECK(games_in(records) == 0);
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
        Records one(path);
        Records other(path);
        for (int game = 0; game < 20; ++game) {
            one.save_hand(hand_by("Ann"));
            other.save_hand(hand_by("Bo"));
        }
        one.save_settings({.seconds = 20});
        other.save_settings({.endless = true});
    }
    Records records(path);
    CHECK(games_in(records) == (damaged ? 41 : 40));
    CHECK(records.settings() == Settings{.seconds = 20, .endless = true});
    CHECK(fs::exists(path / "damaged-1.db") == damaged);
    CHECK_FALSE(fs::exists(path / "damaged-2.db"));
}

TEST_CASE_METHOD(ScratchData, "A copy follows when the database is replaced under it") {
    run_once("Ann");
    Records records(path);
    REQUIRE(records.save_hand(hand_by("Bo")).get());
    fs::remove(folder.database());
    run_once("Cy");
    CHECK(records.save_hand(hand_by("Di")).get());
    CHECK(games_on_disk() == 4);
}
