#include "scenes/shared_controls.hpp"
#include "scenes/waiting.hpp"
#include "table/marks.hpp"
#include "ui/lists.hpp"
#include "ui/screen.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

/// The techniques in their order, then hands with no solution, then other puzzles.
std::size_t section_of(const Mistake& mistake) {
    return mistake.technique ? static_cast<std::size_t>(*mistake.technique)
                             : all_techniques.size() + (mistake.is_solvable ? 1 : 0);
}

class MistakeBook final : public engine::Scene {
public:
    MistakeBook(Context& context, Nickname player) : context_(context), player_(std::move(player)) { resume(); }

    void resume() override { all_.expect(context_.records().ask(&Store::mistakes, player_)); }

    void update() override {
        if (!all_.update()) {
            return;
        }
        open_.clear();
        std::ranges::copy_if(*all_, std::back_inserter(open_),
                             [&](const Mistake& one) { return days_solved(one) < Mistake::days_to_mend; });
        std::ranges::stable_sort(open_, {}, section_of);
        if (section_ && std::ranges::count(open_, *section_, section_of) == 0) {
            section_.reset();
        }
    }

    void lay_out(Page& page) override {
        const std::span<const Mistake> shown = shown_mistakes();
        std::vector<Mistake> due;
        for (const Mistake& mistake : shown) {
            if (due.size() < default_hands && !is_solved_today(mistake)) {
                due.push_back(mistake);
            }
        }
        ScreenFrame frame{context_.say("book.heading"), context_.say("book.about"), {return_button(context_)}};
        if (!shown.empty()) {
            frame.switch_width = 440;
            frame.right = {
                {.id = "replay",
                 .label = context_.say(due.empty() ? "book.tomorrow" : "book.replay", {{"count", due.size()}}),
                 .action = [this, due] { replay(due); },
                 .keys = {SDLK_RETURN, SDLK_r},
                 .emphasis = Emphasis::Main,
                 .enabled = !due.empty()}};
        }
        add_screen(page, context_, frame, [&](const ScreenRoom& room) {
            if (!shown.empty()) {
                add_stepper(page, context_, room.switcher, sections(), true);
                add_list(page, position_, room.body, {shown.size(), 104, Grid::columns_in(room.body.width, 300, 6)},
                         [&](std::size_t index, const Rect& cell) { add_mistake(page, cell, index, shown[index]); });
            } else if (is_there_to_show(all_, page, context_, room.body)) {
                add_empty_state(page, room.body, "book",
                                context_.say(all_->empty() ? "book.empty" : "book.mended", {{"count", all_->size()}}));
            }
        });
    }

private:
    int days_solved(const Mistake& mistake) const { return mistake.days_solved(context_.surroundings().date_of); }
    bool is_solved_today(const Mistake& mistake) const {
        return mistake.last_solved && context_.surroundings().date_of(*mistake.last_solved) == context_.today();
    }

    std::span<const Mistake> shown_mistakes() const {
        return section_ ? std::span<const Mistake>(std::ranges::equal_range(open_, *section_, {}, section_of)) : open_;
    }

    std::string name_of_section(std::size_t section) const {
        return section < all_techniques.size()
                   ? display_name(all_techniques[section], context_.messages())
                   : context_.say(section == all_techniques.size() ? "play.no_solution" : "book.others");
    }

    Choices sections() {
        std::vector<std::optional<std::size_t>> sections{std::nullopt};
        Choices choices{
            .id = "section",
            .labels = {context_.say("book.section", {{"name", context_.say("book.all")}, {"count", open_.size()}})}};
        for (auto first = open_.begin(); first != open_.end();) {
            const auto hands = std::ranges::equal_range(open_, section_of(*first), {}, section_of);
            sections.emplace_back(section_of(*first));
            choices.labels.push_back(
                context_.say("book.section", {{"name", name_of_section(section_of(*first))}, {"count", hands.size()}}));
            first = hands.end();
        }
        choices.chosen = static_cast<std::size_t>(std::ranges::find(sections, section_) - sections.begin());
        choices.choose = [this, sections](std::size_t index) {
            section_ = sections[index];
            position_ = {};
        };
        return choices;
    }

    void add_mistake(Page& page, const Rect& area, std::size_t index, const Mistake& mistake) {
        add_row_button(
            page, context_, area, fmt::format("mistake.{}", index), [this, mistake] { replay({mistake}); },
            theme::row_panel);
        const auto [top, words] = rows(area.inset(14, 10), 6, 50, Share{});
        const auto [cards, days] = columns(top, 10, Share{}, 62);
        page.add([hand = mistake.puzzle.cards, place = Rect(cards).cut_left(std::min(cards.width, 250.F)),
                  marks = days.centered({62, 28}), solved = days_solved(mistake)](const Canvas& canvas) {
            draw_small_hand(canvas, place, hand);
            for (int day = 0; day < Mistake::days_to_mend; ++day) {
                const Rect mark = marks.column(day, Mistake::days_to_mend, 6);
                day < solved ? draw_outcome_mark(canvas, mark, Outcome::Right)
                             : canvas.box(mark, {.radius = 14, .border = theme::quiet.faded(0.5F), .border_width = 2});
            }
        });
        const int target = mistake.puzzle.goal().target;
        add_label(page,
                  is_solved_today(mistake)    ? context_.say("book.again_tomorrow")
                  : target != standard_target ? context_.say("pad.goal", {{"target", target}})
                                              : name_of_section(section_of(mistake)),
                  words, is_solved_today(mistake) ? theme::note.colored(theme::bright_gold) : theme::note);
    }

    void replay(const std::vector<Mistake>& mistakes) {
        std::vector<Puzzle> hands;
        std::ranges::transform(mistakes, std::back_inserter(hands), &Mistake::puzzle);
        Random(context_.fresh_seed()).shuffle(hands);
        context_.choose_player(player_);
        context_.stage().push(
            make_play(context_, replay_setup({}, hands, std::ranges::all_of(mistakes, &Mistake::is_solvable))));
    }

    Context& context_;
    Nickname player_;
    Lookup<std::vector<Mistake>> all_;
    /// By section, and in each the latest first.
    std::vector<Mistake> open_;
    std::optional<std::size_t> section_;
    ScrollPosition position_;
};

} // namespace

ScenePointer make_mistake_book(Context& context, const Nickname& player) {
    return std::make_unique<MistakeBook>(context, player);
}

} // namespace twentyfour
