#include "terminal/text_game.hpp"

#include "platform/version.hpp"
#include "play/game.hpp"
#include "records/records.hpp"
#include "rules/characters.hpp"
#include "terminal/dialogue.hpp"
#include "terminal/exit_code.hpp"
#include "terminal/score_tables.hpp"
#include "terminal/table.hpp"
#include "words/records_wording.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace twentyfour::terminal {
namespace {

using namespace std::chrono_literals;
using twentyfour::Command; // The game's, not the command line's.

/// A wait of a second never takes this long, unless the computer sleeps or the program is stopped.
constexpr Time longest_wait = 3s;

/// Whether a reply is one of `words`, whatever its case, width or surrounding space.
bool says(std::string_view reply, std::initializer_list<std::u32string_view> words) {
    std::u32string word(trimmed(plain_characters(reply)));
    for (char32_t& letter : word) {
        letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
    }
    return std::ranges::find(words, word) != words.end();
}

/// Empty if the console closes first.
std::optional<Nickname> ask_nickname(Dialogue& dialogue, const Messages& messages) {
    while (const auto reply = dialogue.ask(messages("text.nickname"))) {
        const auto parsed = Nickname::parse(*reply);
        if (const auto* nickname = std::get_if<Nickname>(&parsed)) {
            return *nickname;
        }
        dialogue.say(describe(std::get<NicknameFault>(parsed), messages), Tone::Notice);
    }
    return std::nullopt;
}

void state_goal(const Variant& variant, Dialogue& dialogue, const Messages& messages) {
    // The signs are shown as they are typed.
    dialogue.say(messages(variant.has_use_for_brackets() ? "text.goal" : "text.goal_no_brackets",
                          {{"cards", messages(fmt::format("text.count.{}", variant.cards))},
                           {"signs", fmt::to_string(fmt::join(to_text(variant.goal.signs), " "))},
                           {"target", variant.goal.target}}));
    if (variant.goal.whole_steps) {
        dialogue.say(messages("text.whole_steps"));
    }
}

/// Turns lines into the game's commands, and its events into lines.
class TextGame {
public:
    TextGame(Game game, const Nickname& player, Records& records, const Messages& messages, Console& console,
             Dialogue& dialogue)
        : game_(std::move(game)), header_(new_game(player, game_.setup(), console.timestamp())), records_(records),
          messages_(messages), console_(console), dialogue_(dialogue) {}

    void play() {
        introduce();
        while (game_.phase() != Phase::Over) {
            if (game_.phase() == Phase::Dealing) {
                send(command::ShowCards{});
            } else if (game_.phase() == Phase::Answering) {
                take_answer();
            } else {
                send(game_.is_last_hand() || wants_more() ? Command(command::Next{}) : command::End{});
            }
        }
        sum_up();
    }

private:
    void introduce() {
        dialogue_.say(messages_("text.welcome", {{"name", printable(display_name(header_.player, messages_))}}));
        dialogue_.say(explain(game_.setup().variant.deck, messages_));
        dialogue_.say(messages_(game_.allows_claims() ? "text.keys" : "text.keys_solvable"));
        report_recoveries();
    }

    void report_recoveries() {
        for (const auto recoveries = records_.status().recoveries; reported_ < recoveries.size(); ++reported_) {
            dialogue_.say(printable(describe(recoveries[reported_], messages_)), Tone::Notice);
        }
    }

    /// Prompts once, and waits for a line or for the time to run out.
    void take_answer() {
        dialogue_.prompt(clock_prompt());
        while (game_.phase() == Phase::Answering) {
            // Wakes as each second ends, to show the next.
            const Time listened_at = console_.now();
            const auto input = dialogue_.listen((game_.time_left().value() - 1ms) % 1s + 1ms);
            if (console_.now() - listened_at > longest_wait) {
                game_.apply(command::Pause{}, listened_at);
                send(command::Resume{});
            }
            if (input.kind == Console::Input::Kind::Line) {
                answer_ = input.line;
                send(command_for(answer_));
                return;
            }
            send(input.kind == Console::Input::Kind::Closed ? Command(command::End{}) : command::Tick{});
            if (game_.phase() == Phase::Answering) {
                dialogue_.update_prompt(clock_prompt());
                records_.retry();
            }
        }
        if (game_.phase() == Phase::Outcome) {
            dialogue_.cut_off();
        }
    }

    static Command command_for(const std::string& line) {
        if (says(line, {U""})) {
            return command::Tick{};
        }
        if (says(line, {U"h", U"hint", U"提示"})) {
            return command::AskHint{};
        }
        if (says(line, {U"p", U"pass", U"换牌"})) {
            return command::Pass{};
        }
        if (says(line, {U"n", U"end", U"quit", U"结束"})) {
            return command::End{};
        }
        return says(line, {U"无解"}) ? Command(command::ClaimNoSolution{}) : command::Submit{line};
    }

    [[nodiscard]] std::string clock_prompt() const {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(game_.time_left().value()).count();
        const auto width = std::to_string(game_.setup().seconds).size();
        return messages_("text.clock", {{"seconds", fmt::format("{:>{}}", seconds, width)}});
    }

    bool wants_more() {
        while (const auto reply = dialogue_.ask(messages_("text.go_on"))) {
            if (says(*reply, {U"", U"y", U"yes", U"是", U"好"})) {
                return true;
            }
            if (says(*reply, {U"n", U"no", U"否", U"不"})) {
                break;
            }
            dialogue_.say(messages_("text.yes_or_no"), Tone::Notice);
        }
        return false;
    }

    void send(const Command& command) {
        const auto events = game_.apply(command, console_.now());
        for (const Event& event : events) {
            std::visit([this](const auto& each) { show(each); }, event);
        }
        if (events.empty() && std::holds_alternative<command::AskHint>(command)) {
            dialogue_.say(messages_("text.no_more_hints"), Tone::Notice);
        }
    }

    void show(const event::CardsShown& /*event*/) {
        const auto count = game_.hand_count();
        dialogue_.say();
        dialogue_.say(messages_(count ? "text.hand_of" : "text.hand",
                                {{"number", game_.hand_number()}, {"total", count.value_or(0)}}));
        dialogue_.say(messages_("text.cards", {{"cards", dialogue_.cards_text(game_.cards())}}));
    }

    void show(const event::AnswerRefused& refused) {
        dialogue_.point_at(answer_, refused.verdict.marks);
        dialogue_.say(describe(refused.verdict, messages_), Tone::Notice);
    }

    void show(const event::ClaimRefused& refused) { dialogue_.say(describe(refused, messages_), Tone::Notice); }

    void show(const event::HintGiven& given) {
        dialogue_.say(describe(given.hint, messages_), Tone::Notice);
        dialogue_.say(messages_("text.worth", {{"points", game_.points_on_offer()}}));
    }

    void show(const event::HandFinished& finished) {
        const HandRecord& hand = finished.record;
        records_.save_hand({header_, game_.hand_number(), hand, console_.timestamp()}).wait();

        const Tone miss = hand.outcome == Outcome::Passed ? Tone::Plain : Tone::Bad;
        dialogue_.say(describe(finished, messages_), is_right(hand.outcome) ? Tone::Good : miss);
        if (!is_right(hand.outcome)) {
            dialogue_.say(describe_solution(game_.appraisal(), hand.puzzle.goal().target, messages_));
        }
        dialogue_.say(
            messages_("text.score", {{"score", game_.score()}, {"points", fmt::format("{:+}", hand.points)}}));
        if (const auto notice = fault_notice(records_.status(), messages_)) {
            dialogue_.say(*notice, Tone::Notice);
        }
        report_recoveries();
    }

    /// The other events need no words.
    void show(const auto& /*event*/) {}

    void sum_up() {
        const auto& hands = game_.history();
        dialogue_.say();
        dialogue_.say(messages_("text.game_over",
                                {{"score", game_.score()}, {"right", count_right(hands)}, {"count", hands.size()}}),
                      Tone::Strong);
        if (header_.custom && !hands.empty()) {
            dialogue_.say(messages_("text.custom"));
        }
        dialogue_.say();
        const Reading<std::string> table = records_.ask([this](const Store& store) { return top_ten(store); }).get();
        report_recoveries();
        if (const std::optional<StoreFault> fault = table.fault()) {
            dialogue_.say(describe_unreadable(*fault, messages_), Tone::Notice);
        } else {
            dialogue_.say(std::string_view(table.value()).substr(0, table.value().rfind('\n')));
        }
    }

    /// The view that this kind of game counts in.
    std::string top_ten(const Store& store) const {
        if (header_.endless && header_.rules.variant.is_standard()) {
            return format_career(store.career(header_.player), messages_);
        }
        return format_best_games(store.best_games(header_.rules, header_.player), header_.rules, messages_);
    }

    Game game_;
    GameHeader header_;
    std::string answer_;       ///< The last line sent, which a verdict's marks refer to.
    std::size_t reported_ = 0; ///< Of the records' recoveries.
    Records& records_;
    const Messages& messages_;
    Console& console_;
    Dialogue& dialogue_;
};

} // namespace

int run_text(const TextOptions& options, std::uint64_t fresh_seed, const Messages& messages, Console& console,
             std::ostream& out) {
    ThreadExecutor executor;
    Records records(options.game.data_folder, executor);

    Dialogue dialogue(console, out);
    dialogue.say(messages("text.banner", {{"version", version}}), Tone::Strong);
    state_goal(options.game.variant.with({}), dialogue, messages);

    const auto player = options.game.name ? options.game.name : ask_nickname(dialogue, messages);
    if (!player) {
        dialogue.say(messages("text.goodbye"));
        return exit_code::done;
    }
    if (!options.game.name) {
        Settings settings = records.settings();
        settings.last_nickname = *player;
        records.save_settings(settings);
    }

    const Reading<Preferences> own = records.ask(&Store::preferences, *player).get();
    GameSetup setup = classic_setup(own.fault() ? Preferences{} : own.value(), options.game, fresh_seed, messages);
    require_playable(setup.variant, messages);

    const auto history = records.ask_latest(&Store::rated_hands, *player, Learner::hands_remembered).get();
    setup.rated = !history.fault();
    if (!setup.rated && !setup.custom) {
        dialogue.say(messages("records.unrated", {{"cause", describe(*history.fault(), messages)}}), Tone::Notice);
    }
    TextGame(Game(setup, setup.rated ? Learner(history.value()) : Learner()), *player, records, messages, console,
             dialogue)
        .play();

    if (!records.close()) {
        throw std::runtime_error(describe_loss(records.status(), messages));
    }
    return exit_code::done;
}

} // namespace twentyfour::terminal
