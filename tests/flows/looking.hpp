#pragma once

#include "support/catch.hpp"
#include "support/layout_audit.hpp"

namespace twentyfour::testing {

inline void look(Driver& driver, const char* screen) {
    driver.wait(0.5);
    INFO(screen);
    CHECK_THAT(layout_faults(driver), Catch::Matchers::Equals(""));
}

/// A list lays out only the rows that are near.
inline void look_at_end(Driver& driver, const char* screen) {
    driver.press(SDLK_END);
    look(driver, screen);
}

/// Clicks each control in turn, and looks at what it brings.
inline void look_through(Driver& driver, std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
        driver.click(control);
        driver.wait(2);
        look(driver, control);
    }
}

} // namespace twentyfour::testing
