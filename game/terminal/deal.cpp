#include "terminal/deal.hpp"

#include "journey/stop_dealer.hpp"
#include "options/course_files.hpp"
#include "play/dealer.hpp"
#include "solver/teaching.hpp"
#include "terminal/exit_code.hpp"
#include "words/input_error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace twentyfour::terminal {
namespace {

/// A dealer that has no such hand gives the nearest. That suits a game, but would mislead a script.
void require_as_asked(const Appraisal& appraisal, const DealOptions& options, const Messages& messages) {
    const int level = stars(appraisal.difficulty);
    if (level < options.lowest_level || level > options.highest_level ||
        (options.technique && options.technique != appraisal.technique)) {
        throw InputError(messages(options.technique ? "deal.no_technique" : "deal.no_level"));
    }
}

std::string dealt_json(const Puzzle& puzzle, const Appraisal& appraisal) {
    const Goal& goal = puzzle.goal();
    nlohmann::ordered_json json{{"cards", puzzle.values()},
                                {"target", goal.target},
                                {"signs", to_text(goal.signs)},
                                {"whole", goal.whole_steps},
                                {"level", stars(appraisal.difficulty)},
                                {"solution", to_text(appraisal.easiest)}};
    if (appraisal.technique) {
        json["technique"] = name_of(*appraisal.technique);
    }
    return json.dump();
}

void print_stop(const Stop& stop, const DealOptions& options, std::uint64_t seed, std::ostream& output) {
    const Grader grader(stop.variant);
    for (const Puzzle& puzzle : deal_stop(stop, options.hands, seed)) {
        if (options.json) {
            output << dealt_json(puzzle, plainly(grader.appraise(puzzle.values(), puzzle.goal()).value(), puzzle));
        } else {
            output << fmt::to_string(fmt::join(puzzle.values(), " "))
                   << (stop.variant.goal.target == any_target ? fmt::format(" = {}", puzzle.goal().target) : "");
        }
        output << '\n';
    }
}

} // namespace

int run_deal(const DealOptions& options, std::uint64_t fresh_seed, const std::filesystem::path& assets,
             const Messages& messages, std::ostream& output) {
    if (options.stop) {
        print_stop(load_course(assets).stop(*options.stop), options, options.seed.value_or(fresh_seed), output);
        return exit_code::done;
    }
    require_playable(options.variant, messages);
    DealRequest request = DealRequest::of_levels(options.lowest_level, options.highest_level);
    request.technique = options.technique;
    Dealer dealer(options.variant, options.seed.value_or(fresh_seed));
    for (int hand = 0; hand < options.hands && output; ++hand) {
        const Puzzle puzzle = dealer.deal(request);
        const Appraisal appraisal = dealer.appraise(puzzle).value();
        require_as_asked(appraisal, options, messages);
        output << (options.json ? dealt_json(puzzle, as_taught(appraisal, puzzle, options.technique))
                                : fmt::to_string(fmt::join(puzzle.values(), " ")))
               << '\n';
    }
    return exit_code::done;
}

} // namespace twentyfour::terminal
