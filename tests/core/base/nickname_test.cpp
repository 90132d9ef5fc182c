#include "base/nickname.hpp"

#include "support/catch.hpp"
#include "support/sample_games.hpp"

using namespace twentyfour;
using testing::nickname;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

bool is_refused(std::string_view text, NicknameFault fault) {
    const auto parsed = Nickname::parse(text);
    return std::holds_alternative<NicknameFault>(parsed) && std::get<NicknameFault>(parsed) == fault;
}

} // namespace

TEST_CASE("A nickname is trimmed and otherwise kept as typed") {
    CHECK(nickname(" \tAnn Lee\u3000\r\n").text() == "Ann Lee");
    CHECK(nickname("\uFEFF小明").text() == "小明");
    for (const char* text : {"O'Brien, \"Bob\"", "=1+1", "'; DROP TABLE--", "{count}", "Ａｎｎ", "مریم\u200Cخانم"}) {
        CHECK(nickname(text).text() == text);
    }
}

TEST_CASE("Case, width and composition do not make another player") {
    CHECK(nickname("ANN") == nickname("ａｎｎ"));
    CHECK(nickname("Zo\u00EB") == nickname("zoe\u0308"));
    CHECK(nickname("Straße") == nickname("STRASSE"));
    CHECK(nickname("Ann\u3164") == nickname("Ann"));
    CHECK(nickname("Zoë") != nickname("Zoe"));
    CHECK_FALSE(nickname("Ann").is_anonymous());
}

TEST_CASE("The anonymous player is one player in both languages") {
    for (const char* text : {"", "  ", "Anonymous", "ANONYMOUS", "匿名用户"}) {
        CHECK(nickname(text).is_anonymous());
        CHECK(nickname(text).text().empty());
    }
}

TEST_CASE("A nickname's length is counted as a reader would count it") {
    const std::string character = GENERATE("a", "明", "e\u0301", "🇨🇳", "👨\u200D👩\u200D👧\u200D👦");
    CHECK(std::holds_alternative<Nickname>(Nickname::parse(repeated(character, 16))));
    CHECK(is_refused(repeated(character, 17), NicknameFault::TooLong));
}

TEST_CASE("A nickname is refused with the reason") {
    CHECK(is_refused(repeated("x", 1 << 20), NicknameFault::TooLong));
    CHECK(is_refused("a" + repeated("\u0301", 500), NicknameFault::TooLong));
    for (const char* text : {"\xFF", "caf\xE9", "\xE5\xB0", "\xED\xA0\x80", "\xC0\xAF"}) {
        CHECK(is_refused(text, NicknameFault::NotUtf8));
    }
    for (const char* text : {"\x1B[31mred", "a\nb", "a\tb", "a\u009B", "a\u2028z", "\u202Eup\u202C"}) {
        CHECK(is_refused(text, NicknameFault::ControlCharacter));
    }
    CHECK(is_refused(std::string_view("a\0b", 3), NicknameFault::ControlCharacter));
    CHECK(is_refused("\u3164", NicknameFault::Invisible));
    CHECK(is_refused("\u200D \u200D", NicknameFault::Invisible));
}
