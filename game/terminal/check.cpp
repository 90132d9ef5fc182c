#include "terminal/check.hpp"

#include "judge/judge.hpp"
#include "terminal/batch.hpp"
#include "terminal/exit_code.hpp"
#include "terminal/puzzle_input.hpp"
#include "terminal/table.hpp"
#include "words/wording.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace twentyfour::terminal {
namespace {

std::string as_json(const Verdict& verdict, const Messages& messages) {
    nlohmann::ordered_json json{{"verdict", name_of(verdict.kind)}};
    if (verdict.value) {
        json["value"] = to_text(*verdict.value);
    }
    if (verdict.kind == Verdict::Kind::Malformed) {
        json["position"] = verdict.position();
    }
    json["message"] = printable(describe(verdict, messages));
    return json.dump();
}

std::string as_sentence(const Verdict& verdict, const Messages& messages) {
    const std::string sentence = printable(describe(verdict, messages));
    const bool has_place = verdict.kind == Verdict::Kind::Malformed && verdict.reason != Malformation::Empty;
    return has_place ? messages("check.at_position", {{"fault", sentence}, {"position", verdict.position()}})
                     : sentence;
}

} // namespace

int run_check(const CheckOptions& options, const Messages& messages, std::istream& input, std::ostream& output) {
    const PuzzleOptions& puzzle = options.puzzle;
    const auto verdict_on = [&](const CheckCase& asked) {
        return judge(read_cards(asked.cards, puzzle.deck, messages), asked.answer, puzzle.goal);
    };
    const auto report = puzzle.json ? as_json : as_sentence;
    if (puzzle.batch) {
        run_batch(input, output, puzzle.json, messages,
                  [&](std::string_view line) { return report(verdict_on(read_check_case(line, messages)), messages); });
        return exit_code::done;
    }
    const Verdict verdict = verdict_on({puzzle.cards, options.answer});
    output << report(verdict, messages) << '\n';
    return verdict.is_right() ? exit_code::done : exit_code::negative;
}

} // namespace twentyfour::terminal
