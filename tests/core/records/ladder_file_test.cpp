#include "records/ladder_file.hpp"

#include "support/assets.hpp"
#include "support/catch.hpp"
#include "support/damage.hpp"
#include "support/scratch_folder.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

const DuelResult mei_beats_bo{{"mei", "Mei'); DROP TABLE players;--", 5}, {"bo", "Bo", 3}};

struct ScratchLadder {
    LadderFile open() {
        return {folder.path(), [this](const Recovery& recovery) { recoveries.push_back(recovery); }};
    }

    ScratchFolder folder;
    std::filesystem::path file = LadderFile::path_in(folder.path());
    std::vector<Recovery> recoveries;
};

} // namespace

TEST_CASE_METHOD(ScratchLadder, "A ladder of schema version 1 is read and added to") {
    run_sql(file, read_file(source_folder() / "tests/fixtures/ladder-1.sql"));
    LadderFile ladder = open();
    CHECK(ladder.standings() == std::vector<Contender>{{"bo", "小波", 1216, 1, 0}, {"mei", "Mei", 1184, 0, 1}});
    CHECK(ladder.record(mei_beats_bo, {}).winner == Contender{"mei", mei_beats_bo.winner.name, 1201, 1, 1});
    CHECK(recoveries.empty());
}

TEST_CASE_METHOD(ScratchLadder, "A result and both ratings are saved together or not at all") {
    LadderFile ladder = open();
    ladder.record(mei_beats_bo, {});
    const auto before = ladder.standings();
    run_sql(file, "CREATE TRIGGER fail BEFORE INSERT ON duels BEGIN SELECT RAISE(FAIL, 'no'); END");
    CHECK_THROWS_AS(ladder.record(mei_beats_bo, {}), StoreError);
    CHECK(ladder.standings() == before);
}

TEST_CASE_METHOD(ScratchLadder, "A newer ladder is left as it is") {
    run_sql(file, "PRAGMA user_version = 2");
    const std::string before = read_file(file);
    CHECK(fault_in([&] { open(); }) == StoreFault::NewerVersion);
    CHECK(read_file(file) == before);
}

TEST_CASE_METHOD(ScratchLadder, "A damaged ladder is restored with what is newer than its backup, and saves again") {
    open().record(mei_beats_bo, {});
    open().record(mei_beats_bo, {}); // Opening backs up the first duel.
    REQUIRE(recoveries.empty());
    int wins = 2;
    SECTION("emptied, junk or removed") {
        write_file(file, GENERATE("", "junk"));
        if (GENERATE(false, true)) {
            std::filesystem::remove(file);
        }
        wins = 1;
    }
    SECTION("one bad page") {
        damage_table(file, GENERATE("players", "duels"));
    }
    LadderFile ladder = open();
    REQUIRE(recoveries.size() == 1);
    CHECK(recoveries[0].subject == Recovery::Subject::Ladder);
    CHECK(recoveries[0].backup_made);
    CHECK(ladder.standings().at(1) == Contender{"mei", mei_beats_bo.winner.name, wins == 1 ? 1216 : 1231, wins, 0});
    CHECK(ladder.record(mei_beats_bo, {}).winner.wins == wins + 1);
}

TEST_CASE_METHOD(ScratchLadder, "An empty ladder with no backup is not taken for a new one in silence") {
    write_file(file, "");
    CHECK(open().standings().empty());
    CHECK(recoveries ==
          std::vector{Recovery{.subject = Recovery::Subject::Ladder, .file = folder.path() / "ladder-damaged-1.db"}});
}

TEST_CASE_METHOD(ScratchLadder, "A ladder that is damaged under a running server is repaired by the next result") {
    open().record(mei_beats_bo, {});
    LadderFile ladder = open();
    damage_table(file, "duels");
    CHECK(ladder.record(mei_beats_bo, {}).winner.wins == 2);
    CHECK(recoveries.size() == 1);
}
