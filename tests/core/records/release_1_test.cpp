#include "records/ladder_file.hpp"
#include "support/damage.hpp"
#include "support/kill_at_write.hpp"
#include "support/release_1.hpp"
#include "support/scratch_data.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

constexpr auto meis_server = "127.0.0.1:25024";
constexpr auto meis_token = "4ed424625234887d1eef0f3a992c7078";

struct Release1Data : ScratchData {
    Release1Data() {
        fs::create_directories(path);
        copy_release_1_data(path);
    }
};

void check_games(Records& records) {
    CHECK(games_in(records) == 12);
    CHECK(records.ask(all_hands).get().value().size() == 90);
    CHECK(records.ask(nicknames_in).get().value().size() == 7);
    CHECK(records.ask(&Store::best_games, Board{}, std::nullopt).get().value().rows.at(0).game.score == 40);
    CHECK_FALSE(records.ask(&Store::daily_attempt, nickname("Mei"), sample_date).get().value()->has_hands_left());
}

} // namespace

TEST_CASE_METHOD(Release1Data, "Release 1's data folder opens whole, and duels.db moves into the records") {
    for (int run = 0; run < 2; ++run) {
        ThreadedRecords records(path);
        CHECK(records.settings() == Settings{.last_nickname = nickname("Mei")});
        for (const Player& player : records.ask(&Store::roster).get().value().players) {
            CHECK(player.preferences ==
                  Preferences{.avatar = player.preferences.avatar, .answer_style = AnswerStyle::Merge});
        }
        check_games(records);
        CHECK(records.ask(&Store::token, nickname("Mei"), meis_server).get().value() == meis_token);
        CHECK(records.ask(&Store::notes).get().value().at("address") == meis_server);
        CHECK(records.status() == RecordsStatus{});
        CHECK_FALSE(fs::exists(path / "duels.db"));
    }
    const LadderFile ladder(path, [](const Recovery&) { FAIL("The ladder is sound"); });
    CHECK(ladder.standings().size() == 2);
}

TEST_CASE("Release 1's records migrate whole, wherever the migration is killed") {
    const auto contents = [](const Release1Data& data) {
        RecoveringStore records(data.path);
        REQUIRE(records.open());
        REQUIRE(records.status() == RecordsStatus{});
        return records
            .read([](const Store& store) {
                return std::tuple(all_hands(store), store.boards(Mode::Classic), store.best_games({}, {}).rows.size(),
                                  store.token(nickname("Mei"), meis_server), store.notes());
            })
            .value();
    };
    const auto whole = contents({});
    REQUIRE(std::get<0>(whole).size() == 90);
    int step = 0;
    for (bool was_killed = true; was_killed;) {
        const Release1Data data;
        was_killed = is_killed_at_write(++step, [&] { RecoveringStore(data.path).open(); });
        INFO("Killed at write " << step);
        REQUIRE((contents(data) == whole));
    }
    CHECK(step > 20);
}

TEST_CASE_METHOD(Release1Data,
                 "Release 1's settings go to a last player who never finished a hand, and to no newcomer") {
    run_sql(folder.database(),
            "REPLACE INTO settings VALUES ('deck', 'digits'), ('last_nickname', 'Ｚｏë'), ('lesson_done', '1')");
    for (const char* name : {"zoË", "Mei"}) {
        CHECK(read_preferences(path, nickname(name)).deck == Deck::Digits);
        CHECK(Store(folder.database()).preferences(nickname(name)).lesson_done);
    }
    CHECK(read_preferences(path, nickname("Newcomer")).deck == Deck::Standard);
    CHECK(Store(folder.database()).roster().find(nickname("zoë")) != nullptr);
}

TEST_CASE_METHOD(Release1Data, "Migrated records still lose a deleted player's games, and take new boards") {
    Store store(folder.database());
    store.save(sample_game("Mei", {sample_hand_of(make_ten)}, free_setup(make_ten, 0, {})));
    CHECK(store.boards(Mode::Free).size() == 1);
    store.delete_player(nickname("Mei"), {});
    CHECK(store.boards(Mode::Free).empty());
    store.forget_deleted_players(Timestamp(time_to_undelete));
    CHECK_FALSE(sql::Database(folder.database(), sql::Access::ReadOnly, {}).query("PRAGMA foreign_key_check").next());
}

TEST_CASE_METHOD(Release1Data, "Release 1's records open whole from wherever it may have left them") {
    fs::remove(path / "duels.db");
    SECTION("a backup") {
        fs::rename(folder.database(), folder.backups()[1]);
    }
    SECTION("hands left for later") {
        fs::rename(folder.database(), path / "unsaved-1.db");
    }
    SECTION("a damaged database with no backup") {
        damage_table(folder.database(), "bests");
    }
    ThreadedRecords records(path);
    check_games(records);
}

TEST_CASE_METHOD(Release1Data, "Release 1's records are read where they cannot be migrated") {
    const ReadOnlyFolder fault(path);
    ThreadedRecords records(path);
    check_games(records);
}

TEST_CASE_METHOD(Release1Data, "A player who had only duelled keeps their token, and gets their name back") {
    run_sql(path / "duels.db", "INSERT INTO notes VALUES ('token//a/b', 'own'), ('token/[::1]:9/', 'anonymous')");
    ThreadedRecords records(path);
    CHECK(records.ask(&Store::token, nickname("A/B"), "").get().value() == "own");
    CHECK(records.ask(&Store::token, Nickname(), "[::1]:9").get().value() == "anonymous");
    records.save_hand(hand_by("A/B"));
    const Player player = *records.ask(&Store::roster).get().value().find(nickname("A/B"));
    CHECK(player.nickname.text() == "A/B");
    CHECK(player.preferences.answer_style == AnswerStyle::Merge);
}

TEST_CASE_METHOD(Release1Data, "A damaged duels.db is reported once, and the tokens that follow are kept") {
    const std::string junk = GENERATE(std::string(), std::string(9000, 'x'));
    write_file(path / "duels.db", junk);
    {
        ThreadedRecords records(path);
        check_games(records);
        CHECK(records.status().recoveries ==
              std::vector{Recovery{.subject = Recovery::Subject::DuelRatings, .file = path / "damaged-1.db"}});
        records.save_token(nickname("Mei"), meis_server, "new");
    }
    CHECK(read_file(path / "damaged-1.db") == junk);
    ThreadedRecords records(path);
    CHECK(records.ask(&Store::token, nickname("Mei"), meis_server).get().value() == "new");
    CHECK(records.status() == RecordsStatus{});
}
