#include "scenes/solver/solutions.hpp"

#include "scenes/pending.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/solver/playback.hpp"
#include "solver/solver.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "ui/lists.hpp"
#include "ui/screen.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

struct Found {
    std::vector<Expression> solutions;
    std::optional<double> difficulty;
};

Found search(const Problem& problem) {
    const std::vector<int> numbers = numbers_of(problem);
    return {distinct_solutions(numbers, problem.goal), is_standard(problem) ? difficulty_of(numbers) : std::nullopt};
}

class Solutions final : public engine::Scene {
public:
    Solutions(Context& context, Problem problem) : context_(context), problem_(std::move(problem)) {
        found_.expect(context.executor().submit([problem = problem_] { return search(problem); }));
    }

    bool handle(const engine::Event& event) override {
        // One step too far must not hand the arrows over to the focus.
        const SDL_Keycode key = engine::key_of(event);
        return playback_ &&
               ((key == SDLK_LEFT && playback_->is_at_start()) || (key == SDLK_RIGHT && playback_->is_at_end()));
    }

    void update() override {
        if (found_.update()) {
            choose(0);
        }
        if (playback_) {
            playback_->update();
        }
    }

    void lay_out(Page& page) override {
        if (!playback_) {
            add_screen(page, context_,
                       {context_.say("solver.solutions"), context_.say("solver.searching"), {return_button(context_)}},
                       [](const ScreenRoom&) {});
            return;
        }
        const bool shows_stars = found_->difficulty && page.is_wide();
        add_screen(page, context_,
                   {context_.say("solver.solutions"),
                    summary(),
                    {return_button(context_)},
                    buttons(),
                    shows_stars ? 280.F : 0},
                   [&](const ScreenRoom& room) {
                       if (shows_stars) {
                           const auto [name, rating] = columns(room.switcher.inset(0, 12), 12, Share{}, 130);
                           add_label(page, context_.say("solver.difficulty"), name, theme::note.right());
                           add_chillies(page, rating, stars(*found_->difficulty));
                       }
                       add_body(page, room.body);
                   });
    }

private:
    void choose(std::size_t index) {
        chosen_ = index;
        playback_.emplace(context_, problem_, found_->solutions.at(index));
    }

    std::string summary() const {
        std::string cards;
        for (const ProblemCard& card : problem_.cards) {
            cards += (cards.empty() ? "" : " ") + to_text(card);
        }
        return context_.say("solve.heading",
                            {{"cards", cards}, {"target", problem_.goal.target}, {"count", found_->solutions.size()}});
    }

    void add_body(Page& page, const Rect& area) {
        const List list{found_->solutions.size(), page.target(), page.is_wide() ? 2 : 1};
        // A short list leaves its room to the cards.
        const float needed = Grid::height_of(static_cast<int>(list.count), list.columns, list.row_height, list.gap);
        const auto [table, solutions] =
            page.is_low()
                ? columns(area, theme::gap, Share{}, Share{})
                : rows(area, theme::gap, Share{}, std::min(needed, area.height * (page.is_wide() ? 0.4F : 0.55F)));
        playback_->lay_out(page, table);
        add_list(page, position_, solutions, list, [&](std::size_t index, const Rect& cell) {
            add_solution(page, list.count == 1 ? Rect(solutions).cut_top(cell.height).centered(cell.size()) : cell,
                         index);
        });
    }

    void add_solution(Page& page, const Rect& area, std::size_t index) {
        const Expression& solution = found_->solutions[index];
        const bool is_chosen = index == chosen_;
        const auto watch = [this, index] {
            choose(index);
            playback_->play();
        };
        add_row_button(page, context_, area, fmt::format("solution.{}", index), watch,
                       is_chosen ? BoxStyle{theme::night.faded(0.9F), {}, 12, theme::gold, 2} : theme::row_panel);
        Rect rest = area.inset(12, 4);
        add_label(page, std::to_string(index + 1), rest.cut_left(page.is_wide() || index >= 99 ? 48 : 26, 6),
                  theme::note.centered());
        if (is_standard(problem_)) {
            const std::string technique = display_name(technique_of(solution), context_.messages());
            rest.cut_right(add_label(page, technique, rest, theme::note.right()).width, 10);
        }
        add_label(page, display_text(solution), rest,
                  theme::strong.colored(is_chosen ? theme::bright_gold : theme::ivory));
    }

    std::vector<Button> buttons() {
        const bool is_playing = playback_->is_playing();
        const char* label = is_playing ? "solver.pause" : playback_->is_at_end() ? "solver.again" : "solver.play";
        return {{.id = "step_back",
                 .label = context_.say("solver.step_back"),
                 .action = [this] { playback_->step_back(); },
                 .keys = {SDLK_b, SDLK_LEFT},
                 .enabled = !playback_->is_at_start(),
                 .repeats = engine::Repeats::WhileHeld},
                {.id = "step_on",
                 .label = context_.say("solver.step_on"),
                 .action = [this] { playback_->step_on(); },
                 .keys = {SDLK_n, SDLK_RIGHT, SDLK_SPACE},
                 .enabled = !playback_->is_at_end(),
                 .repeats = engine::Repeats::WhileHeld},
                {.id = "play",
                 .label = context_.say(label),
                 .action = [this, is_playing] { is_playing ? playback_->pause() : playback_->play(); },
                 .keys = {SDLK_RETURN},
                 .emphasis = Emphasis::Main,
                 .icon = is_playing ? "pause" : "play"}};
    }

    Context& context_;
    Problem problem_;
    Pending<Found> found_;
    ScrollPosition position_;
    std::size_t chosen_ = 0;
    std::optional<Playback> playback_;
};

} // namespace

ScenePointer make_solutions(Context& context, Problem problem) {
    return std::make_unique<Solutions>(context, std::move(problem));
}

} // namespace twentyfour
