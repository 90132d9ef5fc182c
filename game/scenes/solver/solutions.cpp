#include "scenes/solver/solutions.hpp"

#include "scenes/pending.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/solver/playback.hpp"
#include "solver/solver.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

constexpr int columns = 2;
constexpr int rows = 4;
constexpr std::size_t page_size = std::size_t{columns} * rows;

struct Found {
    std::vector<Expression> solutions;
    std::optional<double> difficulty;
};

Found search(const Puzzle& puzzle) {
    const std::vector<int> numbers = numbers_of(puzzle);
    return {distinct_solutions(numbers, puzzle.target), is_standard(puzzle) ? difficulty_of(numbers) : std::nullopt};
}

class Solutions final : public engine::Scene {
public:
    Solutions(Context& context, Puzzle puzzle) : context_(context), puzzle_(std::move(puzzle)) {
        found_.expect(context.executor().submit([puzzle = puzzle_] { return search(puzzle); }));
    }

    bool handle(const engine::Event& event) override {
        page_number_ = page_after_scroll(event, page_number_, page_count());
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
        Bands bands = bands_of(page);
        if (!playback_) {
            add_heading(page, bands.header, context_.say("solver.solutions"), context_.say("solver.searching"));
            add_button_row(page, context_, bands.footer, {return_button(context_)}, {});
            return;
        }
        // A short list leaves its room to the cards.
        const int rows_used = static_cast<int>(std::min(found_->solutions.size(), page_size) + 1) / columns;
        add_list(page, bands.body.cut_bottom(static_cast<float>(std::max(rows_used, 2)) * 54 - 6, 14));
        add_header(page, bands.header);
        playback_->lay_out(page, bands.body);
        add_buttons(page, bands.footer);
    }

private:
    std::size_t page_count() const { return found_ ? (found_->solutions.size() + page_size - 1) / page_size : 0; }

    void choose(std::size_t index) {
        chosen_ = index;
        playback_.emplace(context_, puzzle_, found_->solutions.at(index));
    }

    void add_header(Page& page, const Rect& area) {
        Rect corner = Rect(area).cut_top(66).inset(0, 10);
        if (page_count() > 1) {
            add_pager(page, context_, corner.cut_right(230, 24), page_number_, page_count(),
                      [this](std::size_t to) { page_number_ = to; });
        }
        if (found_->difficulty) {
            add_stars(page, corner.cut_right(130, 12).centered({130, 26}), stars(*found_->difficulty));
            add_label(page, context_.say("solver.difficulty"), corner.cut_right(140), theme::note.right());
        }
        std::string cards;
        for (const PuzzleCard& card : puzzle_.cards) {
            cards += (cards.empty() ? "" : " ") + to_text(card);
        }
        add_heading(page, area, context_.say("solver.solutions"),
                    context_.say("solve.heading",
                                 {{"cards", cards}, {"target", puzzle_.target}, {"count", found_->solutions.size()}}));
    }

    void add_list(Page& page, const Rect& area) {
        const std::size_t count = found_->solutions.size();
        const std::size_t first = page_number_ * page_size;
        for (std::size_t index = first; index < std::min(first + page_size, count); ++index) {
            const int cell = static_cast<int>(index - first);
            const int line = cell / columns;
            const Rect row = Rect(area).cut_top(48).moved({0, 54.F * static_cast<float>(line)});
            const Rect place = row.column(cell % columns, columns, 10);
            add_solution(page, count == 1 ? row.centered(place.size()) : place, index);
        }
    }

    void add_solution(Page& page, const Rect& area, std::size_t index) {
        const Expression& solution = found_->solutions[index];
        const bool is_chosen = index == chosen_;
        const auto watch = [this, index] {
            choose(index);
            playback_->play();
        };
        add_row_button(page, context_, area, fmt::format("solution.{}", index), watch,
                       is_chosen ? BoxStyle{theme::night.faded(0.9F), {}, 12, theme::gold, 2}
                                 : BoxStyle{.fill = theme::panel.fill, .radius = 12});
        Rect rest = area.inset(12, 4);
        add_label(page, std::to_string(index + 1), rest.cut_left(42, 6), theme::note.sized(16).centered());
        if (is_standard(puzzle_)) {
            const std::string technique = display_name(technique_of(solution), context_.messages());
            rest.cut_right(add_label(page, technique, rest, theme::note.sized(16).right()).width, 10);
        }
        add_label(page, display_text(solution), rest,
                  theme::strong.colored(is_chosen ? theme::bright_gold : theme::ivory));
    }

    void add_buttons(Page& page, const Rect& area) {
        const bool is_playing = playback_->is_playing();
        const char* label = is_playing ? "solver.pause" : playback_->is_at_end() ? "solver.again" : "solver.play";
        add_button_row(page, context_, area, {return_button(context_)},
                       {{.id = "step_back",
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
                         .icon = is_playing ? "pause" : "play"}});
    }

    Context& context_;
    Puzzle puzzle_;
    Pending<Found> found_;
    std::size_t page_number_ = 0;
    std::size_t chosen_ = 0;
    std::optional<Playback> playback_;
};

} // namespace

ScenePointer make_solutions(Context& context, Puzzle puzzle) {
    return std::make_unique<Solutions>(context, std::move(puzzle));
}

} // namespace twentyfour
