#include "support/catch.hpp"
#include "support/moves.hpp"

using namespace twentyfour;
using namespace twentyfour::testing;

namespace {

std::size_t pictures_drawn(Driver& driver) {
    return driver.context().stage().paint().size();
}

} // namespace

TEST_CASE("On a computer whose frames are always spent, a screen's pictures come late, but all of them come") {
    const char* screen = GENERATE("modes", "help", "settings");
    std::array<std::size_t, 2> while_fading{};
    std::array<std::size_t, 2> at_rest{};
    for (const bool is_slow : {false, true}) {
        Driver driver;
        driver.context().change_settings([](Settings& settings) { settings.reduced_motion = true; });
        driver.stopwatch = [is_slow, time = 0.0]() mutable { return time += is_slow ? 1 : 0; };
        driver.press(driver.control(screen).shortcuts.front());
        driver.wait(0.06);
        while_fading[is_slow ? 1 : 0] = pictures_drawn(driver);
        driver.wait(1);
        at_rest[is_slow ? 1 : 0] = pictures_drawn(driver);
    }
    CHECK(while_fading[1] < while_fading[0]);
    CHECK(at_rest[1] == at_rest[0]);
}
