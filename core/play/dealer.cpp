#include "play/dealer.hpp"

#include "solver/reach.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace twentyfour {
namespace {

constexpr int level_width = 1000 / max_stars;

bool is_gentle(const HandValues& values, const Expression& solution) {
    return values.back() <= 10 && std::ranges::none_of(steps(solution), [](const Step& step) {
               return step.op == Operator::Divide || step.result > 30;
           });
}

std::optional<Technique> technique_to_practise(const HandValues& values, const Appraisal& appraisal) {
    const bool needs_other_signs = appraisal.technique == Technique::AllAdded &&
                                   !easiest_way(values, {.signs = {Operator::Add, Operator::Subtract}});
    return needs_other_signs ? std::nullopt : appraisal.technique;
}

/// What to ask for when no hand suits `request`.
DealRequest eased(DealRequest request) {
    if (!request.solvable || (request.easiest <= 0 && request.hardest >= 1000)) {
        return {};
    }
    request.easiest -= level_width / 2;
    request.hardest += level_width / 2;
    return request;
}

} // namespace

Puzzle puzzle_with(const HandValues& values, const Variant& variant, Random& random) {
    Puzzle puzzle{.variant = variant};
    for (const int value : values) {
        auto cards = cards_worth(value, variant.deck);
        for (const Card taken : puzzle.cards) {
            std::erase(cards, taken);
        }
        puzzle.cards.push_back(cards.at(random.below(cards.size())));
    }
    random.shuffle(puzzle.cards);
    return puzzle;
}

DealRequest DealRequest::of_levels(int lowest, int highest) {
    return {.easiest = (lowest - 1) * level_width, .hardest = highest == max_stars ? 1000 : highest * level_width - 1};
}

Dealer::Dealer(const Variant& variant, std::uint64_t seed) : variant_(variant), grader_(variant), random_(seed) {
    for (ValueSetOdds& set : value_sets_of(variant.deck, variant.cards)) {
        candidates_.push_back({.set = std::move(set), .target = variant.goal.target});
    }
    if (variant.is_standard()) {
        return; // What is known of the candidates steers the draw, and what its seeds deal is a promise.
    }
    // In some variants hardly any hand has a solution, and finding one must not be left to a frame.
    Solver solver;
    for (Candidate& candidate : candidates_) {
        const std::optional<Goal> goal = reachable_goal(solver, candidate.set.values, variant.goal, random_);
        candidate.solvable = goal.has_value();
        candidate.target = goal ? goal->target : candidate.target;
    }
}

Puzzle Dealer::deal(const DealRequest& request) {
    Candidate* candidate = draw(request);
    if (candidate == nullptr) {
        for (Candidate& used : candidates_) {
            used.dealt = used.dealt && !suits(used, request);
        }
        candidate = draw(request);
    }
    if (candidate == nullptr) {
        if (request == DealRequest{}) {
            throw std::invalid_argument("no hand of the variant has a solution");
        }
        return deal(eased(request));
    }
    candidate->dealt = true;
    return lay_out(candidate->set.values, candidate->target);
}

Puzzle Dealer::deal_again(const HandValues& values) {
    for (Candidate& candidate : candidates_) {
        candidate.dealt = candidate.dealt || candidate.set.values == values;
    }
    return lay_out(values, variant_.goal.target);
}

bool Dealer::Candidate::may_suit(const DealRequest& request) const {
    if (solvable.value_or(request.solvable) != request.solvable) {
        return false;
    }
    return !grade ||
           (grade->difficulty >= request.easiest && grade->difficulty <= request.hardest &&
            (!request.technique || request.technique == grade->technique) && (grade->gentle || !request.gentle));
}

bool Dealer::suits(Candidate& candidate, const DealRequest& request) const {
    if (!candidate.grade && candidate.solvable != false) {
        const HandValues& values = candidate.set.values;
        const auto appraisal =
            grader_.appraise(values, {candidate.target, variant_.goal.signs, variant_.goal.whole_steps});
        candidate.solvable = appraisal.has_value();
        if (appraisal) {
            candidate.grade = {.gentle = is_gentle(values, appraisal->easiest),
                               .technique = technique_to_practise(values, *appraisal),
                               .difficulty = static_cast<int>(std::lround(appraisal->difficulty * 1000))};
        }
    }
    return candidate.may_suit(request);
}

/// Draws from the candidates not yet dealt, each as likely as it has hands, until one suits.
Dealer::Candidate* Dealer::draw(const DealRequest& request) {
    std::vector<Candidate*> pool;
    std::size_t hands = 0;
    for (Candidate& candidate : candidates_) {
        if (!candidate.dealt && candidate.may_suit(request)) {
            pool.push_back(&candidate);
            hands += candidate.set.ways;
        }
    }
    while (!pool.empty()) {
        auto drawn = pool.begin();
        for (auto ticket = random_.below(hands); ticket >= (*drawn)->set.ways; ++drawn) {
            ticket -= (*drawn)->set.ways;
        }
        if (suits(**drawn, request)) {
            return *drawn;
        }
        hands -= (*drawn)->set.ways;
        pool.erase(drawn);
    }
    return nullptr;
}

Puzzle Dealer::lay_out(const HandValues& values, int target) {
    Variant variant = variant_;
    variant.goal.target = target;
    return puzzle_with(values, variant, random_);
}

} // namespace twentyfour
