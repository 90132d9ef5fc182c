#pragma once

#include "records/preferences.hpp"
#include "stage/page.hpp"

namespace twentyfour {

/// How one player likes a table to be.
struct Manner {
    AnswerStyle style = AnswerStyle::Formula;
    Pace pace = Pace::Relaxed;
    std::optional<CardFaces> faces;
    CardBack back{};
    /// A last merge that misses the target is submitted like any other answer.
    bool counts_every_try = false;
    /// Merge's letters, which a small child would take for part of the cards and signs. They work all the same.
    bool prints_keys = true;
};

/// Unless the player has chosen, a small page has big numerals.
inline CardFaces faces_on(const engine::Page& page, std::optional<CardFaces> chosen) {
    return chosen.value_or(page.is_wide() ? CardFaces::Traditional : CardFaces::Numerals);
}

/// Before the court cards have been met, the Journey has pips to count.
inline std::optional<CardFaces> faces_at(const Stop& stop, std::optional<CardFaces> chosen) {
    return !chosen && stop.variant.deck == Deck::NoFaces ? CardFaces::Numerals : chosen;
}

} // namespace twentyfour
