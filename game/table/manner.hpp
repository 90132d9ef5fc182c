#pragma once

#include "records/preferences.hpp"
#include "stage/page.hpp"

namespace twentyfour {

/// How one player likes a table to be.
struct Manner {
    AnswerStyle style = AnswerStyle::Formula;
    Pace pace = Pace::Relaxed;
    std::optional<CardFaces> faces;
};

/// Unless the player has chosen, a small page has big numerals.
inline CardFaces faces_on(const engine::Page& page, std::optional<CardFaces> chosen) {
    return chosen.value_or(page.is_wide() ? CardFaces::Traditional : CardFaces::Numerals);
}

} // namespace twentyfour
