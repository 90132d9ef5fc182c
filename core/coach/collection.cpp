#include "coach/collection.hpp"

#include "solver/difficulty.hpp"
#include "solver/solver.hpp"

namespace twentyfour {

std::vector<HandValues> collectable_hands() {
    Solver solver;
    std::vector<HandValues> hands;
    for (ValueSetOdds& set : value_sets_of(Deck::Standard, standard_cards)) {
        if (solver.is_solvable(set.values)) {
            hands.push_back(std::move(set.values));
        }
    }
    return hands;
}

std::vector<HandValues> lacking_hands(const Collection& collection, std::size_t count, Random& random) {
    std::vector<HandValues> hands = collectable_hands();
    std::erase_if(hands, [&](const HandValues& values) { return collection.contains(values); });
    random.shuffle(hands);
    hands.resize(std::min(hands.size(), 3 * count));
    std::ranges::stable_sort(hands, {}, [](const HandValues& values) { return difficulty_of(values); });
    hands.resize(std::min(hands.size(), count));
    return hands;
}

} // namespace twentyfour
