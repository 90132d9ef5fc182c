#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

class PracticeChoiceScene final : public engine::Scene {
public:
    explicit PracticeChoiceScene(Context& context) : context_(context) {}

    void lay_out(Page& page) override {
        const Messages& messages = context_.messages();
        Bands bands = bands_of(page);
        add_heading(page, bands.header, display_name(Mode::Practice, messages), explain(Mode::Practice, messages));

        Rect adaptive = add_option(page, bands.body.cut_top(96, 14), "adaptive", {});
        add_sprite(page, "icons/sprout", adaptive.cut_left(52, 18), theme::gold);
        add_label(page, messages("practice.adaptive"), adaptive.cut_top(40), theme::title.sized(26));
        add_label(page, messages("practice.adaptive_about"), adaptive, theme::note);

        add_label(page, messages("practice.levels"), bands.body.cut_top(34, 6), theme::strong.sized(20));
        const Rect levels = bands.body.cut_top(96, 14);
        for (int level = 1; level <= practice_levels; ++level) {
            Rect inside = add_option(page, levels.column(level - 1, practice_levels, 12),
                                     fmt::format("level.{}", level), {.level = level});
            add_label(page, level_name(level, messages), inside.cut_top(42), theme::strong.sized(23).centered());
            add_stars(page, inside.centered({100, 20}), level);
        }

        add_label(page, messages("practice.techniques"), bands.body.cut_top(34, 6), theme::strong.sized(20));
        for (int index = 0; index < std::ssize(all_techniques); ++index) {
            const Technique technique = all_techniques[index];
            const Rect inside = add_option(page, bands.body.row(index / 4, 2, 12).column(index % 4, 4, 12),
                                           fmt::format("technique.{}", index), {.technique = technique});
            add_label(page, display_name(technique, messages), inside.row(0, 2), theme::strong.centered());
            add_label(page, display_text(example_of(technique)), inside.row(1, 2), theme::note.centered());
        }

        const auto start = [this] {
            context_.stage().replace(
                make_new_game(context_, context_.dealt_afresh(practice_setup(context_.settings().deck, choice_))));
        };
        add_button_row(page, context_, bands.footer, {return_button(context_)},
                       {{"start", messages("name.start"), start, {SDLK_RETURN}, Emphasis::Main}});
    }

private:
    /// Returns the room for what is written on it.
    Rect add_option(Page& page, const Rect& area, const std::string& id, const PracticeChoice& choice) {
        const bool is_chosen = choice == choice_;
        const auto choose = [this, choice] {
            choice_ = choice;
            context_.drop_focus(); // So that the next Enter starts.
        };
        add_row_button(page, context_, area, id, choose,
                       is_chosen ? BoxStyle{theme::night.faded(0.9F), {}, 16, theme::gold, 3} : theme::panel);
        if (is_chosen) {
            page.add([mark = Rect::around({area.right() - 8, area.y + 8}, {28, 28})](const Canvas& canvas) {
                draw_outcome_mark(canvas, mark, Outcome::Right);
            });
        }
        return area.inset(18, 12);
    }

    Context& context_;
    PracticeChoice choice_;
};

} // namespace

ScenePointer make_practice_choice(Context& context) {
    if (context.options().deal) { // There is nothing left to choose.
        return make_new_game(context, context.dealt_afresh(practice_setup(context.settings().deck, {})));
    }
    return std::make_unique<PracticeChoiceScene>(context);
}

} // namespace twentyfour
