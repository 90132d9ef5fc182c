#include "terminal/command_line.hpp"

#include "base/utf8_path.hpp"
#include "platform/version.hpp"
#include "play/policy.hpp"
#include "solver/solver.hpp"
#include "words/input_error.hpp"
#include "words/records_wording.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace twentyfour::terminal {
namespace {

constexpr int max_seconds = 3600;
constexpr int max_hands = 1000;
constexpr int max_connections = 20000;

/// CLI11 would take the answer `-(1-4)*8*1` for an option and `[1+2]*[4+4]` for a list, so every value passes through
/// it behind this character, which no argument can hold.
constexpr char shield = '\0';

bool is_option(std::string_view argument) {
    const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return argument == "-h" ||
           (argument.size() > 3 && argument.starts_with("--") && is_lower(argument[2]) && is_lower(argument[3]));
}

/// The arguments with their values shielded, and `--name=value` as two. After `--`, all are values.
std::vector<std::string> shielded(std::span<const std::string> arguments) {
    std::vector<std::string> result;
    bool only_values = false;
    for (const std::string& argument : arguments) {
        if (argument == "--" && !only_values) {
            only_values = true;
        } else if (only_values || !is_option(argument)) {
            result.push_back(shield + argument);
        } else {
            const std::size_t equals = argument.find('=');
            result.push_back(argument.substr(0, equals));
            if (equals != std::string::npos) {
                result.push_back(shield + argument.substr(equals + 1));
            }
        }
    }
    return result;
}

std::string unshielded(const std::string& value) {
    return value.substr(value.starts_with(shield) ? 1 : 0);
}

/// Empty unless all of `text` is a whole number within the bounds.
template <typename Number>
std::optional<Number> number_within(std::string_view text, Number lowest, Number highest) {
    Number read{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), read);
    const bool fits = error == std::errc() && end == text.data() + text.size() && read >= lowest && read <= highest;
    return fits ? std::optional(read) : std::nullopt;
}

/// Declares the options of one command. Their values are checked here and not by CLI11, which speaks only English.
class Parser {
public:
    Parser(CLI::App& app, std::string_view command, const Messages& messages)
        : app_(app), command_(command), messages_(messages) {
        app_.allow_extras();
        app_.option_defaults()->group(messages_("help.options"))->take_last();
        app_.set_help_flag();
        app_.set_help_flag("-h,--help", messages_("help.help"));
        choice("--lang", languages, language_code, [](Language) {});
    }

    void flag(const std::string& name, bool& target) { app_.add_flag(name, target, help_for(name)); }

    void text(const std::string& name, const std::string& label, const std::function<void(std::string)>& use) {
        const auto read = [name, use, &messages = messages_](const CLI::results_t& values) {
            if (values.empty() || !values.back().starts_with(shield)) {
                throw InputError(messages("usage.no_value", {{"option", name}}));
            }
            use(unshielded(values.back()));
            return true;
        };
        app_.add_option(name, read, help_for(name))->expected(0, 1)->default_str("")->option_text(label);
    }

    template <typename Number>
    void number(const std::string& name, auto& target, Number lowest, Number highest) {
        text(name, "N", [=, &target, &messages = messages_](const std::string& value) {
            const std::optional<Number> read = number_within(value, lowest, highest);
            if (!read) {
                throw InputError(
                    messages("usage.bad_number",
                             {{"option", name}, {"value", value}, {"lowest", lowest}, {"highest", highest}}));
            }
            target = *read;
        });
    }

    /// An option whose value is the name of one of `choices`.
    void choice(const std::string& name, const auto& choices, auto name_of_choice, auto use) {
        std::vector<std::string_view> names;
        std::ranges::transform(choices, std::back_inserter(names), name_of_choice);
        text(name, "NAME", [=, &messages = messages_](const std::string& value) {
            const auto found = std::ranges::find(names, value);
            if (found == names.end()) {
                const std::string list = fmt::format("{}", fmt::join(names, ", "));
                throw InputError(messages("usage.bad_choice", {{"option", name}, {"value", value}, {"choices", list}}));
            }
            use(choices[found - names.begin()]);
        });
    }

    void deck(auto& target) {
        choice(
            "--deck", all_decks, [](Deck deck) { return name_of(deck); }, [&](Deck deck) { target = deck; });
    }

    /// The rules for the steps of an answer.
    void steps(VariantFlags& variant) {
        text("--signs", "SIGNS", [this, &variant](const std::string& value) {
            variant.signs = Signs::parse(value);
            if (!variant.signs) {
                refuse("usage.bad_signs", value);
            }
        });
        flag("--whole", variant.whole_steps);
    }

    void cards(VariantFlags& variant) { number("--cards", variant.cards, fewest_cards, most_cards); }

    void variant(VariantFlags& variant) {
        cards(variant);
        number("--target", variant.target, 1, highest_target);
        steps(variant);
    }

    void seed(std::optional<std::uint64_t>& target) {
        number("--seed", target, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max());
    }

    void path(const std::string& name, const std::string& label, auto& target) {
        text(name, label, [name, &target, &messages = messages_](const std::string& value) {
            if (value.empty()) {
                throw InputError(messages("usage.no_value", {{"option", name}}));
            }
            target = path_from_utf8(value);
        });
    }

    void data_folder(std::filesystem::path& target) { path("--data-dir", "DIR", target); }

    void nickname(std::optional<Nickname>& target) {
        text("--name", "NAME", [&target, &messages = messages_](const std::string& value) {
            const auto parsed = Nickname::parse(value);
            if (const auto* fault = std::get_if<NicknameFault>(&parsed)) {
                throw InputError(describe(*fault, messages));
            }
            target = std::get<Nickname>(parsed);
        });
    }

    void listening_place(std::string& host, std::uint16_t& port) {
        text("--listen", "ADDRESS", [&host](std::string value) { host = std::move(value); });
        number("--port", port, std::uint16_t{0}, std::numeric_limits<std::uint16_t>::max());
    }

    /// Reads the arguments, and gives those that belong to no option.
    std::vector<std::string> parse(std::span<const std::string> arguments) {
        auto reversed = shielded(arguments);
        std::ranges::reverse(reversed);
        app_.parse(reversed);
        std::vector<std::string> operands;
        for (const std::string& argument : app_.remaining()) {
            if (!argument.starts_with(shield)) {
                refuse("usage.unknown_option", argument);
            }
            operands.push_back(unshielded(argument));
        }
        return operands;
    }

    void parse_options_only(std::span<const std::string> arguments) {
        if (const auto operands = parse(arguments); !operands.empty()) {
            refuse("usage.unexpected", operands.front());
        }
    }

    /// Refuses any two of these options together.
    void exclusive(std::initializer_list<const char*> names) const {
        std::vector<const char*> given;
        std::ranges::copy_if(names, std::back_inserter(given), [&](const char* name) { return app_.count(name) > 0; });
        if (given.size() > 1) {
            throw InputError(messages_("usage.conflict", {{"one", given[0]}, {"other", given[1]}}));
        }
    }

    [[noreturn]] void refuse(std::string_view key, std::string_view value = {}) const {
        throw InputError(messages_(key, {{"value", value}, {"command", app_.get_name()}}));
    }

    const Messages& messages() const { return messages_; }

private:
    /// `--name` means one thing to `scores` and another to a game, so a command may have its own help for an option.
    std::string help_for(const std::string& option) const {
        const std::string own = fmt::format("help.{}.{}", command_, option.substr(2));
        return messages_(messages_.texts().contains(own) ? own : "help." + option.substr(2));
    }

    CLI::App& app_;
    std::string_view command_;
    const Messages& messages_;
};

using Arguments = std::span<const std::string>;

void parse_game(Parser& parser, Arguments arguments, GameOptions& options) {
    parser.data_folder(options.data_folder);
    parser.nickname(options.name);
    parser.deck(options.deck);
    parser.variant(options.variant);
    parser.number("--seconds", options.seconds, 1, max_seconds);
    parser.number("--hands", options.hands, 1, max_hands);
    parser.seed(options.seed);
    parser.flag("--endless", options.endless);
    parser.text("--deal", "HANDS", [&](std::string hands) { options.deal = std::move(hands); });
    parser.parse_options_only(arguments);
    parser.exclusive({"--deal", "--hands", "--endless"});
    options.language = parser.messages().language();
    if (options.deal || options.variant.are_given()) {
        // Refuse bad cards and hopeless rules now, before a window opens or a nickname is asked for.
        const GameSetup setup = classic_setup(read_settings(options.data_folder), options, 0, parser.messages());
        require_playable(setup.variant, parser.messages());
    }
}

Command parse_window(Parser& parser, Arguments arguments, const std::filesystem::path& default_data) {
    GameOptions options{.data_folder = default_data};
    bool wants_version = false;
    parser.flag("--version", wants_version);
    parser.flag("--windowed", options.windowed);
    parser.listening_place(options.listen, options.port);
    parse_game(parser, arguments, options);
    if (wants_version) {
        return Information{fmt::format("TwentyFour {}\n", version)};
    }
    return options;
}

Command parse_text(Parser& parser, Arguments arguments, const std::filesystem::path& default_data) {
    TextOptions options{.game = {.data_folder = default_data}};
    parse_game(parser, arguments, options.game);
    return options;
}

/// Gives the arguments that are not options, of which a batch may have none.
std::vector<std::string> parse_puzzle(Parser& parser, Arguments arguments, PuzzleOptions& options) {
    VariantFlags variant;
    parser.deck(options.deck);
    parser.number("--target", variant.target, 1, max_target);
    parser.steps(variant);
    parser.flag("--json", options.json);
    parser.flag("--batch", options.batch);
    auto operands = parser.parse(arguments);
    options.goal = variant.goal();
    if (options.batch && !operands.empty()) {
        parser.refuse("usage.batch_operand", operands.front());
    }
    return operands;
}

Command parse_check(Parser& parser, Arguments arguments, const std::filesystem::path& /*default_data*/) {
    CheckOptions options;
    const auto operands = parse_puzzle(parser, arguments, options.puzzle);
    if (!options.puzzle.batch) {
        if (operands.size() < 2) {
            parser.refuse("usage.check_operands");
        }
        options.puzzle.cards = fmt::format("{}", fmt::join(operands.begin(), operands.end() - 1, " "));
        options.answer = operands.back();
    }
    return options;
}

Command parse_solve(Parser& parser, Arguments arguments, const std::filesystem::path& /*default_data*/) {
    using Report = SolveOptions::Report;
    SolveOptions options;
    bool first = false;
    bool count = false;
    parser.flag("--first", first);
    parser.flag("--count", count);
    const auto operands = parse_puzzle(parser, arguments, options.puzzle);
    parser.exclusive({"--first", "--count"});
    if (!options.puzzle.batch && operands.empty()) {
        parser.refuse("usage.solve_operands");
    }
    options.puzzle.cards = fmt::format("{}", fmt::join(operands, " "));
    options.report = first ? Report::First : count ? Report::Count : Report::All;
    return options;
}

/// Reads "3" or "2-4".
void read_levels(const Parser& parser, std::string_view value, DealOptions& options) {
    const std::size_t dash = value.find('-');
    const auto lowest = number_within(value.substr(0, dash), 1, practice_levels);
    const auto highest =
        dash == std::string_view::npos ? lowest : number_within(value.substr(dash + 1), 1, practice_levels);
    if (!lowest || !highest || *highest < *lowest) {
        parser.refuse("usage.bad_levels", value);
    }
    options.lowest_level = *lowest;
    options.highest_level = *highest;
}

Command parse_deal(Parser& parser, Arguments arguments, const std::filesystem::path& /*default_data*/) {
    DealOptions options;
    VariantFlags variant;
    Deck deck = Deck::Standard;
    parser.number("--hands", options.hands, 1, max_hands);
    parser.seed(options.seed);
    parser.text("--level", "N[-M]", [&](const std::string& value) { read_levels(parser, value, options); });
    parser.choice(
        "--technique", all_techniques, [](Technique technique) { return name_of(technique); },
        [&](Technique technique) { options.technique = technique; });
    parser.deck(deck);
    parser.variant(variant);
    parser.flag("--json", options.json);
    parser.parse_options_only(arguments);
    options.variant = variant.with(deck);
    return options;
}

/// Refuses a board or a view that no game could be on.
void check_scores_choice(const Parser& parser, const ScoresOptions& options) {
    using View = ScoresOptions::View;
    const Policy& policy = policy_of(options.mode.value_or(Mode::Classic));
    const bool is_standard_puzzle = options.variant.with({}).is_standard();
    if (policy.ranking == Policy::Ranking::None && options.view != View::History) {
        parser.refuse("usage.practice_unranked");
    }
    if (options.view == View::Career && !policy.counts_in_career) {
        parser.refuse("usage.career_mode");
    }
    if (options.view == View::Career && !is_standard_puzzle) {
        parser.refuse("usage.career_variant");
    }
    if (options.mode == Mode::Free) {
        return;
    }
    if (options.level || options.seconds == 0 || options.variant.target == any_target) {
        parser.refuse("usage.free_only");
    }
    if (options.mode.value_or(Mode::Classic) != Mode::Classic && !is_standard_puzzle) {
        parser.refuse("usage.standard_only", name_of(*options.mode));
    }
}

Command parse_scores(Parser& parser, Arguments arguments, const std::filesystem::path& default_data) {
    using View = ScoresOptions::View;
    using Format = ScoresOptions::Format;
    static constexpr std::array<std::string_view, 3> view_names{"best", "career", "history"};
    ScoresOptions options{.data_folder = default_data};
    bool solvable_only = false;
    bool with_unsolvable = false;
    bool no_clock = false;
    bool json = false;
    bool csv = false;
    parser.data_folder(options.data_folder);
    parser.choice(
        "--view", std::array{View::Best, View::Career, View::History},
        [](View view) { return view_names[static_cast<std::size_t>(view)]; }, [&](View view) { options.view = view; });
    parser.nickname(options.name);
    parser.choice(
        "--mode", all_modes, [](Mode mode) { return name_of(mode); }, [&](Mode mode) { options.mode = mode; });
    parser.deck(options.deck);
    parser.cards(options.variant);
    parser.text("--target", "N", [&](const std::string& value) {
        options.variant.target = value == "any" ? any_target : number_within(value, 1, highest_target);
        if (!options.variant.target) {
            parser.refuse("usage.bad_board_target", value);
        }
    });
    parser.steps(options.variant);
    parser.number("--level", options.level, 1, practice_levels);
    parser.number("--seconds", options.seconds, 1, max_seconds);
    parser.flag("--no-clock", no_clock);
    parser.flag("--solvable-only", solvable_only);
    parser.flag("--with-unsolvable", with_unsolvable);
    parser.flag("--json", json);
    parser.flag("--csv", csv);
    parser.path("--output", "FILE", options.output_file);
    parser.parse_options_only(arguments);
    parser.exclusive({"--json", "--csv"});
    parser.exclusive({"--seconds", "--no-clock"});
    parser.exclusive({"--solvable-only", "--with-unsolvable"});
    if (solvable_only || with_unsolvable) {
        options.solvable_only = solvable_only;
    }
    if (no_clock) {
        options.seconds = 0;
    }
    check_scores_choice(parser, options);
    options.format = json ? Format::Json : csv ? Format::Csv : Format::Table;
    return options;
}

Command parse_serve(Parser& parser, Arguments arguments, const std::filesystem::path& default_data) {
    net::ServerOptions server{.data_folder = default_data};
    parser.listening_place(server.listen.host, server.listen.port);
    parser.data_folder(server.data_folder);
    parser.deck(server.deck);
    parser.number("--max-connections", server.capacity.in_all, 2, max_connections);
    parser.number("--max-per-address", server.capacity.per_address, 1, max_connections);
    parser.parse_options_only(arguments);
    return ServeOptions{server};
}

struct CommandSyntax {
    std::string_view name;
    Command (*parse)(Parser&, Arguments, const std::filesystem::path&);
};

constexpr CommandSyntax window{"window", parse_window};
constexpr std::array<CommandSyntax, 6> commands{{{"text", parse_text},
                                                 {"check", parse_check},
                                                 {"solve", parse_solve},
                                                 {"deal", parse_deal},
                                                 {"scores", parse_scores},
                                                 {"serve", parse_serve}}};

/// The usage line and summary of a command, and its options.
std::string help_of(const CLI::App& app, std::string_view command, const Messages& messages) {
    CLI::Formatter formatter;
    formatter.column_width(20);
    return messages(fmt::format("help.{}", command)) + '\n' + formatter.make_groups(&app, CLI::AppFormatMode::Normal);
}

} // namespace

std::vector<std::string> command_names() {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &CommandSyntax::name);
    return names;
}

Language language_for(std::span<const std::string> arguments, const std::filesystem::path& default_data) {
    const auto all = shielded(arguments);
    const auto last_value_of = [&](std::string_view option) {
        const auto found = std::find(all.rbegin(), all.rend(), option);
        return found == all.rend() || found == all.rbegin() ? "" : unshielded(*(found - 1));
    };
    if (const auto language = parse_language(last_value_of("--lang"))) {
        return *language;
    }
    const std::string data_folder = last_value_of("--data-dir");
    return preferred_language(read_settings(data_folder.empty() ? default_data : path_from_utf8(data_folder)));
}

Command parse_command_line(std::span<const std::string> arguments, const std::filesystem::path& default_data,
                           const Messages& messages) {
    const auto named = std::ranges::find(commands, arguments.empty() ? "" : arguments.front(), &CommandSyntax::name);
    const bool bare = named == commands.end();
    const CommandSyntax& command = bare ? window : *named;
    CLI::App app("", bare ? "twentyfour" : fmt::format("twentyfour {}", command.name));
    Parser parser(app, command.name, messages);
    try {
        return command.parse(parser, arguments.subspan(bare ? 0 : 1), default_data);
    } catch (const CLI::CallForHelp&) {
        return Information{help_of(app, command.name, messages)};
    }
}

} // namespace twentyfour::terminal
