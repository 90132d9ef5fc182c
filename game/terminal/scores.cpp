#include "terminal/scores.hpp"

#include "base/utf8_path.hpp"
#include "terminal/exit_code.hpp"
#include "terminal/output_file.hpp"
#include "terminal/score_export.hpp"
#include "terminal/score_tables.hpp"
#include "terminal/table.hpp"
#include "words/records_wording.hpp"

#include <fmt/format.h>

#include <limits>
#include <sstream>

namespace twentyfour::terminal {
namespace {

using View = ScoresOptions::View;
using Format = ScoresOptions::Format;

/// The board that the options name. Where they are silent, it is the one that a new game would be on.
Board chosen_board(const ScoresOptions& options, Date today) {
    const Settings settings = read_settings(options.data_folder);
    const Deck deck = options.deck.value_or(settings.deck);
    if (options.mode == Mode::Daily) {
        return board_of(daily_setup(today));
    }
    if (options.mode == Mode::Sprint) {
        return board_of(sprint_setup(deck, 0));
    }
    return {.deck = deck,
            .seconds = options.seconds.value_or(settings.seconds),
            .solvable_only = options.solvable_only.value_or(settings.solvable_only)};
}

/// The options that choose a board.
std::string options_for(const Board& board) {
    if (board.mode != Mode::Classic) {
        return fmt::format("--mode {} --deck {}", name_of(board.mode), name_of(board.deck));
    }
    return fmt::format("--deck {} --seconds {} {}", name_of(board.deck), board.seconds,
                       board.solvable_only ? "--solvable-only" : "--with-unsolvable");
}

/// What one view shows.
struct Scores {
    TopTen<RankedGame> best;
    std::vector<Board> other_boards;
    TopTen<RankedCareer> career;
    std::vector<GameSummary> history;
};

Scores look_up(const Store& store, const ScoresOptions& options, const Board& board) {
    if (options.view == View::Career) {
        return {.career = store.career(options.name)};
    }
    if (options.view == View::History) {
        const HistoryFilter filter{options.name, options.mode, options.deck, options.seconds, options.solvable_only};
        return {.history = store.history(filter, 0, std::numeric_limits<int>::max()).games};
    }
    auto others = store.boards(Mode::Classic);
    std::ranges::copy(store.boards(Mode::Sprint), std::back_inserter(others));
    std::erase(others, board);
    return {.best = store.best_games(board, options.name), .other_boards = std::move(others)};
}

void print(const Scores& scores, View view, const Board& board, const Messages& messages, std::ostream& output) {
    switch (view) {
    case View::Best:
        output << format_best_games(scores.best, board, messages);
        if (!scores.other_boards.empty()) {
            output << '\n' << messages("scores.other_boards") << '\n';
        }
        for (const Board& other : scores.other_boards) {
            output << "  twentyfour scores " << options_for(other) << '\n';
        }
        break;
    case View::Career:
        output << format_career(scores.career, messages);
        break;
    case View::History:
        output << format_history(scores.history, messages);
        break;
    }
}

} // namespace

int run_scores(const ScoresOptions& options, const Messages& messages, Date today, std::ostream& output,
               std::ostream& errors) {
    const Board board = chosen_board(options, today);
    RecoveringStore records(options.data_folder);
    const Reading<Scores> found =
        DataFolder(options.data_folder).is_unused()
            ? Scores{}
            : records.read([&](const Store& store) { return look_up(store, options, board); });

    const auto report = [&](const std::string& text) {
        errors << "twentyfour: " << printable(to_utf8(options.data_folder)) << ": " << text << '\n';
    };
    for (const Recovery& recovery : records.status().recoveries) {
        report(describe(recovery, messages));
    }
    if (const std::optional<StoreFault> fault = found.fault()) {
        report(describe(*fault, messages));
        return exit_code::failure;
    }
    const Scores& scores = found.value();

    std::ostringstream for_file;
    std::ostream& target = options.output_file ? for_file : output;
    if (options.format == Format::Table) {
        print(scores, options.view, board, messages, target);
    } else if (options.view == View::Best) {
        export_best_games(target, scores.best, options.format);
    } else if (options.view == View::Career) {
        export_career(target, scores.career, options.format);
    } else {
        export_history(target, scores.history, options.format);
    }
    if (options.output_file) {
        write_output_file(*options.output_file, for_file.str(), options.data_folder, messages);
    }
    return exit_code::done;
}

} // namespace twentyfour::terminal
