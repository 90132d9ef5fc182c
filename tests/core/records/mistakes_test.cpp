#include "records/data_folder.hpp"
#include "records/store.hpp"
#include "support/catch.hpp"
#include "support/release_1.hpp"
#include "support/sample_games.hpp"
#include "support/scratch_folder.hpp"

#include <set>

using namespace twentyfour;
using namespace twentyfour::testing;
using namespace std::chrono_literals;

namespace {

struct Book {
    ScratchFolder folder;
    Store store{DataFolder(folder.path()).database()};
    Nickname mei = nickname("Mei");

    int days_solved() const {
        return store.mistakes(mei).at(0).days_solved(
            [](Timestamp at) { return std::chrono::floor<std::chrono::days>(at); });
    }
};

auto summary_of(const Store& store, const Nickname& player) {
    std::set<std::tuple<HandValues, bool, std::optional<Technique>, bool>> book;
    for (const Mistake& one : store.mistakes(player)) {
        book.emplace(sorted_values_of(one.puzzle.cards, one.puzzle.variant.deck), one.is_solvable, one.technique,
                     one.first_solved.has_value());
    }
    std::vector<Time> times;
    std::ranges::transform(store.progress(player).techniques, std::back_inserter(times), &TechniqueAccuracy::time);
    return std::tuple(book, store.collection(player), times);
}

} // namespace

TEST_CASE_METHOD(Book, "A missed hand is mended by solving it unaided on two days, and a new miss starts it over") {
    store.save(sample_game("Mei", {sample_hand(4, 1s, "1 2 3 4"), sample_hand(-1), sample_hand(-1, 1s, "8 3 8 3")}));
    REQUIRE(store.mistakes(mei).size() == 1);
    HandRecord helped = sample_hand(3);
    helped.hints = 1;
    store.save_loose_hand(mei, helped, sample_moment + 1h);
    CHECK(days_solved() == 0);
    store.save_loose_hand(mei, sample_hand(4), sample_moment + 1h);
    store.save(sample_game("Mei", {sample_hand(4)}));
    store.save_loose_hand(nickname("Bo"), sample_hand(4), sample_moment + 24h);
    CHECK(days_solved() == 1);
    store.save_loose_hand(mei, sample_hand(4), sample_moment + 24h);
    CHECK(days_solved() == 2);

    SECTION("and a repair keeps that, though replays are in no game") {
        Book restored;
        restored.store.take_in(store);
        CHECK(restored.days_solved() == 2);
        CHECK(restored.store.collection(nickname("Bo")) == Collection{{{3, 3, 8, 8}, std::nullopt}});
    }
    store.save_loose_hand(mei, sample_hand(-1), sample_moment + 48h);
    CHECK(days_solved() == 0);
}

TEST_CASE_METHOD(Book, "The book takes misses of every kind of game, but not a hand that was only seen") {
    HandRecord seen = sample_hand(0, 1s, "1 2 3 4");
    seen.outcome = Outcome::Unfinished;
    store.save(sample_game("Mei", {seen}, daily_setup(sample_date)));
    CHECK(store.mistakes(mei).empty());
    store.save(sample_game("Mei", {sample_hand(-1)}, {.custom = true}));
    const HandRecord small = sample_hand_of(make_ten, -1);
    store.save(sample_game("Mei", {sample_hand_of(make_ten, 4), small}, free_setup(make_ten, 0, {})));
    REQUIRE(store.mistakes(mei).size() == 2);
    CHECK(store.mistakes(mei).front().puzzle == small.puzzle);
}

TEST_CASE_METHOD(Book, "The collection keeps each hand's best unaided time, and each technique its total") {
    HandRecord helped = sample_hand(3, 1s);
    helped.hints = 1;
    store.save(sample_game("Mei", {helped}));
    CHECK(store.collection(mei) == Collection{{{3, 3, 8, 8}, std::nullopt}});
    store.save(sample_game("Mei", {sample_hand(4, 9s), sample_hand(4, 5s, "8 8 3 3"), sample_hand(4, 7s), helped}));
    CHECK(store.collection(mei) == Collection{{{3, 3, 8, 8}, 5s}});
    CHECK(store.progress(mei).techniques.at(0).time == 21s);
}

TEST_CASE("The hands that are lacking are solvable, new, and run out") {
    const std::vector<HandValues> all = collectable_hands();
    REQUIRE(all.size() == solvable_hand_count);
    Collection collection;
    for (const HandValues& values : std::span(all).subspan(3)) {
        collection[values];
    }
    Random random(1);
    CHECK(std::ranges::is_permutation(lacking_hands(collection, 10, random), std::span(all).first(3)));
}

TEST_CASE("Release 1's games fill the book, the collection and the times, just as if they were played now") {
    const ScratchFolder folder;
    copy_release_1_data(folder.path());
    const Store migrated(DataFolder(folder.path()).database());
    Book replayed;
    replayed.store.save(all_hands(migrated));
    std::size_t mistakes = 0;
    for (const Nickname& player : nicknames_in(migrated)) {
        INFO(player.text());
        CHECK((summary_of(migrated, player) == summary_of(replayed.store, player)));
        mistakes += migrated.mistakes(player).size();
    }
    CHECK(mistakes > 10);
    CHECK(std::ranges::any_of(migrated.collection(nickname("Mei")),
                              [](const auto& hand) { return hand.second.has_value(); }));
}
