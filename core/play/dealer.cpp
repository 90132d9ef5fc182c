#include "play/dealer.hpp"

#include "solver/difficulty.hpp"

#include <algorithm>
#include <cmath>

namespace twentyfour {
namespace {

std::vector<Card> cards_worth(int value, Deck deck) {
    std::vector<Card> cards;
    for (int number = 1; number <= static_cast<int>(highest_rank(deck)); ++number) {
        if (const auto rank = static_cast<Rank>(number); value_of(rank, deck) == value) {
            for (const Suit suit : all_suits) {
                cards.push_back({rank, suit});
            }
        }
    }
    return cards;
}

/// In how many ways the sorted `values` can be drawn, given how many cards are worth each value.
std::size_t ways_to_draw(const HandValues& values, std::span<const std::size_t> supply) {
    std::size_t ways = 1;
    std::size_t repeats = 0;
    for (std::size_t place = 0; place < hand_size; ++place) {
        repeats = place > 0 && values[place] == values[place - 1] ? repeats + 1 : 0;
        ways = ways * (supply[values[place]] - repeats) / (repeats + 1);
    }
    return ways;
}

/// Steps to the next sorted four values up to `highest`. False after the last.
bool advance(HandValues& values, int highest) {
    const auto last_low = std::find_if(values.rbegin(), values.rend(), [=](int value) { return value < highest; });
    if (last_low == values.rend()) {
        return false;
    }
    std::fill(values.rbegin(), std::next(last_low), *last_low + 1);
    return true;
}

bool is_gentle(const HandValues& values, const Expression& solution) {
    return values.back() <= 10 && std::ranges::none_of(steps(solution), [](const Step& step) {
               return step.op == Operator::Divide || step.result > 30;
           });
}

} // namespace

Dealer::Dealer(Deck deck, std::uint64_t seed) : deck_(deck), random_(seed) {
    std::vector<std::size_t> supply{0};
    while (const auto count = cards_worth(static_cast<int>(supply.size()), deck).size()) {
        supply.push_back(count);
    }
    HandValues values{1, 1, 1, 1};
    do {
        puzzles_.push_back({.values = values, .hands = ways_to_draw(values, supply)});
    } while (advance(values, static_cast<int>(supply.size()) - 1));
}

Hand Dealer::deal(const DealRequest& request) {
    Puzzle* puzzle = draw(request);
    if (puzzle == nullptr) {
        for (Puzzle& used : puzzles_) {
            used.dealt = used.dealt && !suits(used, request);
        }
        puzzle = draw(request);
    }
    if (puzzle == nullptr) {
        return deal({.solvable = request.solvable});
    }
    puzzle->dealt = true;
    return lay_out(puzzle->values);
}

Hand Dealer::deal_again(const HandValues& values) {
    for (Puzzle& puzzle : puzzles_) {
        puzzle.dealt = puzzle.dealt || puzzle.values == values;
    }
    return lay_out(values);
}

bool Dealer::suits(Puzzle& puzzle, const DealRequest& request) {
    if (!puzzle.grade) {
        const auto appraisal = appraise(puzzle.values);
        puzzle.grade = !appraisal ? Grade{}
                                  : Grade{.solvable = true,
                                          .gentle = is_gentle(puzzle.values, appraisal->easiest),
                                          .technique = appraisal->technique,
                                          .difficulty = static_cast<int>(std::lround(appraisal->difficulty * 1000))};
    }
    const Grade& grade = *puzzle.grade;
    if (!request.solvable || !grade.solvable) {
        return grade.solvable == request.solvable;
    }
    return grade.difficulty >= request.easiest && grade.difficulty <= request.hardest &&
           request.technique.value_or(grade.technique) == grade.technique && (grade.gentle || !request.gentle);
}

/// Draws from the puzzles not yet dealt, each as likely as it has hands, until one suits.
Dealer::Puzzle* Dealer::draw(const DealRequest& request) {
    std::vector<Puzzle*> pool;
    std::size_t hands = 0;
    for (Puzzle& puzzle : puzzles_) {
        if (!puzzle.dealt && (!puzzle.grade || suits(puzzle, request))) {
            pool.push_back(&puzzle);
            hands += puzzle.hands;
        }
    }
    while (!pool.empty()) {
        auto drawn = pool.begin();
        for (auto ticket = random_.below(hands); ticket >= (*drawn)->hands; ++drawn) {
            ticket -= (*drawn)->hands;
        }
        if (suits(**drawn, request)) {
            return *drawn;
        }
        hands -= (*drawn)->hands;
        pool.erase(drawn);
    }
    return nullptr;
}

Hand Dealer::lay_out(const HandValues& values) {
    Hand hand;
    for (std::size_t place = 0; place < hand_size; ++place) {
        auto cards = cards_worth(values[place], deck_);
        for (const Card taken : std::span(hand).first(place)) {
            std::erase(cards, taken);
        }
        hand[place] = cards.at(random_.below(cards.size()));
    }
    random_.shuffle(hand);
    return hand;
}

} // namespace twentyfour
