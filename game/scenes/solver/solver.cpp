#include "solver/solver.hpp"

#include "scenes/pending.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/solver/problem_form.hpp"
#include "scenes/solver/solutions.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "ui/screen.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

/// All that can be said of a problem without spoiling it.
struct Finding {
    bool is_solvable = false;
    std::optional<double> difficulty;
};

Finding examine(const Problem& problem) {
    const std::vector<int> numbers = numbers_of(problem);
    return {is_solvable(numbers, problem.goal), is_standard(problem) ? difficulty_of(numbers) : std::nullopt};
}

/// For the cards, the inputs and the reply.
std::array<Rect, 3> solver_places(const Page& page, const Rect& body) {
    const float inputs_height = ProblemForm::inputs_height(page);
    if (page.is_low()) {
        const auto [left, right] = columns(body, theme::gap, Share{}, 448);
        const auto [table, reply] = rows(left, 10, Share{}, 150);
        return {table, right.at_most({right.width, inputs_height}), reply};
    }
    return page.is_wide() ? rows(body.at_most({1000, body.height}), 20, Share{}, inputs_height, 104)
                          : rows(body, 10, Share{}, inputs_height, 112);
}

class SolverScene final : public engine::Scene {
public:
    SolverScene(Context& context, const Puzzle& puzzle) : context_(context), form_(context, puzzle) {}

    bool handle(const engine::Event& event) override { return form_.handle(event); }

    void update() override {
        if (finding_.update()) {
            answered_at_ = context_.now();
            context_.play(finding_->is_solvable ? "hint" : "fault");
        }
    }

    void lay_out(Page& page) override {
        Button next{"ask", context_.say("solver.ask"), [this] { ask(); }, {SDLK_RETURN}, Emphasis::Main};
        next.enabled = form_.is_complete() && !is_answered();
        if (is_answered() && finding_->is_solvable) {
            next = {
                "solutions", context_.say("solver.show"), [this] { show_solutions(); }, {SDLK_RETURN}, Emphasis::Main};
        }
        const std::optional<Puzzle> puzzle = form_.is_complete() ? as_puzzle(form_.problem()) : std::nullopt;
        const std::vector<Button> right{{"clear", context_.say("solver.clear"), [this] { form_.clear(); }, {SDLK_F2}},
                                        {.id = "play_hand",
                                         .label = context_.say("solver.play_hand"),
                                         .action = [this, puzzle] { play(*puzzle); },
                                         .keys = {SDLK_F3},
                                         .enabled = puzzle.has_value()},
                                        next};
        add_screen(page, context_,
                   {context_.say("title.solver"), context_.say("solver.about"), {return_button(context_)}, right, 340},
                   [&](const ScreenRoom& room) {
                       add_stepper(page, context_, room.switcher, decks(), true);
                       const auto [table, inputs, reply] = solver_places(page, room.body);
                       form_.add_table(page, table);
                       form_.add_inputs(page, inputs);
                       add_reply(page, reply);
                   });
    }

private:
    bool is_answered() const { return finding_ && asked_ == form_.problem() && form_.is_complete(); }
    Seconds answer_age() const { return context_.now() - answered_at_; }

    Choices decks() {
        Choices choices{.id = "deck",
                        .chosen = static_cast<std::size_t>(form_.problem().deck),
                        .choose = [this](std::size_t index) { form_.set_deck(all_decks.at(index)); }};
        for (const Deck deck : all_decks) {
            choices.labels.push_back(context_.say("solver.deck", {{"deck", display_name(deck, context_.messages())}}));
        }
        return choices;
    }

    void ask() {
        asked_ = form_.problem();
        finding_ = {};
        finding_.expect(context_.executor().submit([problem = asked_] { return examine(problem); }));
    }

    void play(const Puzzle& puzzle) {
        GameSetup setup = free_setup(puzzle.variant, 0, std::nullopt);
        setup.deal = {puzzle};
        setup.hands = 1;
        setup.custom = true;
        context_.stage().push(make_game(context_, [setup] { return setup; }));
    }

    void show_solutions() { context_.stage().push(make_solutions(context_, asked_)); }

    void add_reply(Page& page, const Rect& area) const {
        if (is_answered()) {
            const float shown = engine::ease_out(engine::progress(answer_age(), 0.25));
            page.group(shown, {0, 14 * (1 - shown) * context_.motion()}, [&] { add_finding(page, area); });
        } else if (const std::optional<std::string> refusal = form_.refusal()) {
            add_warning(page, *refusal, area);
        } else {
            add_pill(page,
                     context_.say(form_.is_complete() ? "solver.ready" : "solver.advice",
                                  {{"fewest", min_operands}, {"most", max_operands}, {"highest", max_operand_value}}),
                     area, theme::note.centered(), theme::night.faded(0.55F));
        }
    }

    void add_finding(Page& page, const Rect& area) const {
        const bool solvable = finding_->is_solvable;
        add_box(page, area, theme::framed_panel);
        Rect rest = page.is_wide() ? area.inset(28, 16) : area.inset(12, 6);
        page.add([solvable, mark = rest.cut_left(page.is_wide() ? 58 : 36, page.is_wide() ? 22 : 10).square()](
                     const Canvas& canvas) {
            draw_outcome_mark(canvas, mark, solvable ? Outcome::Right : Outcome::WrongValue);
        });
        if (finding_->difficulty) {
            const auto [name, rating] = page.is_wide() ? rows(rest.cut_right(140, 12), 4, 24, 28)
                                                       : columns(rest.cut_bottom(22), 8, 90, Share{});
            add_label(page, context_.say("solver.difficulty"), name,
                      page.is_wide() ? theme::note.centered() : theme::note);
            add_chillies(page, rating, stars(*finding_->difficulty));
        }
        add_label(page, context_.say(solvable ? "solver.yes" : "solver.no", {{"target", asked_.goal.target}}),
                  rest.cut_top(rest.height * (page.is_wide() ? 0.6F : 0.42F)),
                  (page.is_wide() ? theme::title : theme::large).colored(solvable ? theme::bright_gold : theme::ivory));
        const bool is_restricted = asked_.goal != Goal{asked_.goal.target};
        add_label(page,
                  context_.say(solvable        ? "solver.yes_next"
                               : is_restricted ? "solver.no_by_these_rules"
                                               : "solver.no_next"),
                  rest, theme::note);
    }

    Context& context_;
    ProblemForm form_;
    Problem asked_;
    Pending<Finding> finding_;
    Seconds answered_at_ = engine::long_ago;
};

} // namespace

ScenePointer make_solver(Context& context) {
    return std::make_unique<SolverScene>(context, Puzzle{.variant = {context.preferences().deck}});
}

ScenePointer make_solver(Context& context, const Puzzle& puzzle) {
    return std::make_unique<SolverScene>(context, puzzle);
}

} // namespace twentyfour
