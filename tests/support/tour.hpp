#pragma once

#include "support/duel_club.hpp"

#include <set>

namespace twentyfour::testing {

/// One state of one screen, and the way to it from the title.
struct Sight {
    const char* name;
    void (*reach)(Club&);
};

/// Every scene, with each of its dialogs and questions.
std::span<const Sight> tour();

/// Starts the game afresh, with default settings and some records, and goes to `stop`.
void go_to(Club& club, const Sight& stop);

/// Notes which scenes a test has been in, so that a new one cannot be left out of it unnoticed.
class SceneLog {
public:
    void note(Driver& driver);
    /// The classes in game/scenes that derive from engine::Scene and have not been noted.
    std::set<std::string> missed() const;

private:
    std::set<std::string> type_names_;
};

} // namespace twentyfour::testing
