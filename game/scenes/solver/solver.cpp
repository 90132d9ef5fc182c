#include "solver/solver.hpp"

#include "scenes/pending.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/solver/puzzle_form.hpp"
#include "scenes/solver/solutions.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

/// All that can be said of a puzzle without spoiling it.
struct Finding {
    bool is_solvable = false;
    std::optional<double> difficulty;
};

Finding examine(const Puzzle& puzzle) {
    const std::vector<int> numbers = numbers_of(puzzle);
    return {is_solvable(numbers, puzzle.target), is_standard(puzzle) ? difficulty_of(numbers) : std::nullopt};
}

class SolverScene final : public engine::Scene {
public:
    SolverScene(Context& context, std::span<const Card> cards, Deck deck)
        : context_(context), form_(context, cards, deck) {}

    bool handle(const engine::Event& event) override { return form_.handle(event); }

    void update() override {
        if (finding_.update()) {
            answered_at_ = context_.now();
            context_.play(finding_->is_solvable ? "hint" : "fault");
        }
    }

    void lay_out(Page& page) override {
        Bands bands = bands_of(page);
        add_stepper(page, context_, Rect(bands.header).cut_right(300).cut_top(66).centered({300, 46}), decks(), true);
        add_heading(page, bands.header, context_.say("title.solver"), context_.say("solver.about"));
        Rect column = bands.body.centered({std::min(bands.body.width, 1000.F), bands.body.height});
        form_.lay_out(page, column);
        add_reply(page, column);

        Button next{"ask", context_.say("solver.ask"), [this] { ask(); }, {SDLK_RETURN}, Emphasis::Main};
        next.enabled = form_.is_complete() && !is_answered();
        if (is_answered() && finding_->is_solvable) {
            next = {
                "solutions", context_.say("solver.show"), [this] { show_solutions(); }, {SDLK_RETURN}, Emphasis::Main};
        }
        add_button_row(page, context_, bands.footer, {return_button(context_)},
                       {{"clear", context_.say("solver.clear"), [this] { form_.clear(); }, {SDLK_F2}}, next});
    }

private:
    bool is_answered() const { return finding_ && asked_ == form_.puzzle() && form_.is_complete(); }
    Seconds answer_age() const { return context_.now() - answered_at_; }

    Choices decks() {
        Choices choices{.id = "deck",
                        .chosen = static_cast<std::size_t>(form_.puzzle().deck),
                        .choose = [this](std::size_t index) { form_.set_deck(all_decks.at(index)); }};
        for (const Deck deck : all_decks) {
            choices.labels.push_back(context_.say("solver.deck", {{"deck", display_name(deck, context_.messages())}}));
        }
        return choices;
    }

    void ask() {
        asked_ = form_.puzzle();
        finding_ = {};
        finding_.expect(context_.executor().submit([puzzle = asked_] { return examine(puzzle); }));
    }

    void show_solutions() { context_.stage().push(make_solutions(context_, asked_)); }

    void add_reply(Page& page, const Rect& area) const {
        if (is_answered()) {
            const float shown = engine::ease_out(engine::progress(answer_age(), 0.25));
            page.group(shown, {0, 14 * (1 - shown) * context_.motion()}, [&] { add_finding(page, area); });
        } else if (const std::optional<std::string> refusal = form_.refusal()) {
            add_warning(page, *refusal, area.centered({area.width, 44}));
        } else {
            add_pill(page,
                     context_.say(form_.is_complete() ? "solver.ready" : "solver.advice",
                                  {{"fewest", min_operands}, {"most", max_operands}, {"highest", max_operand_value}}),
                     area.centered({area.width, 44}), theme::note.centered(), theme::night.faded(0.55F));
        }
    }

    void add_finding(Page& page, const Rect& area) const {
        const bool solvable = finding_->is_solvable;
        add_box(page, area, theme::framed_panel);
        Rect rest = area.inset(28, 18);
        page.add([solvable, mark = rest.cut_left(58, 22).centered({58, 58})](const Canvas& canvas) {
            draw_outcome_mark(canvas, mark, solvable ? Outcome::Right : Outcome::WrongValue);
        });
        if (finding_->difficulty) {
            const Rect rating = rest.cut_right(140, 12).inset(0, 8);
            add_label(page, context_.say("solver.difficulty"), rating.row(0, 2), theme::note.centered());
            add_stars(page, rating.row(1, 2).centered({140, 28}), stars(*finding_->difficulty));
        }
        add_label(page, context_.say(solvable ? "solver.yes" : "solver.no", {{"target", asked_.target}}),
                  rest.cut_top(46), theme::title.colored(solvable ? theme::bright_gold : theme::ivory));
        add_label(page, context_.say(solvable ? "solver.yes_next" : "solver.no_next"), rest, theme::note);
    }

    Context& context_;
    PuzzleForm form_;
    Puzzle asked_;
    Pending<Finding> finding_;
    Seconds answered_at_ = engine::long_ago;
};

} // namespace

ScenePointer make_solver(Context& context) {
    return std::make_unique<SolverScene>(context, std::span<const Card>(), context.settings().deck);
}

ScenePointer make_solver(Context& context, const Hand& hand, Deck deck) {
    return std::make_unique<SolverScene>(context, hand, deck);
}

} // namespace twentyfour
