// Reads hands of four values from standard input, and prints the traits of each of their routes as a table.
// fit_difficulty.py fits its model to this, so the traits are defined once, by the code that the game runs.

#include "solver/traits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

int main() {
    using namespace twentyfour;
    fmt::print("hand\t{}\n", fmt::join(trait_names, "\t"));
    std::array<Ratio, standard_cards> hand;
    for (int index = 0; std::cin >> hand[0].top >> hand[1].top >> hand[2].top >> hand[3].top; ++index) {
        for (const Route& route : routes_from(hand, {})) {
            fmt::print("{}\t{}\n", index, fmt::join(traits_of(route, hand), "\t"));
        }
    }
}
