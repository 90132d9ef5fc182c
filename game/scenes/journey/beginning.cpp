// The way into the Journey, and into each of its stops.

#include "journey/stop_dealer.hpp"
#include "scenes/journey/journey_art.hpp"
#include "scenes/journey/map.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/waiting.hpp"
#include "table/avatars.hpp"
#include "table/card_pointers.hpp"
#include "table/formula_strip.hpp"
#include "ui/screen.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

/// Three pictures, each with a sum from its chapter, so that a child can pick what they want to learn.
class Beginning final : public engine::Scene {
public:
    explicit Beginning(Context& context) : context_(context) {}

    void lay_out(Page& page) override {
        add_screen(page, context_,
                   {context_.say("journey.where"), context_.say("journey.where_about"), {return_button(context_)}},
                   [&](const ScreenRoom& room) {
                       const Grid grid{room.body, JourneyProgress::beginnings.size(), page.is_upright() ? 1 : 3,
                                       page.is_wide() ? 28.F : 12.F};
                       for (int index = 0; index < grid.count; ++index) {
                           add_choice(page, grid[index], index);
                       }
                   });
    }

private:
    void add_choice(Page& page, Rect area, int index) {
        const int number = JourneyProgress::beginnings.at(index);
        const Chapter& chapter = context_.course().chapter(number);
        const Scenery scenery(chapter, area.inset(5), !page.is_upright());
        const Rect picture = scenery.area();
        const auto begin = [this, number] {
            context_.change_preferences([=](Preferences& preferences) { preferences.journey.first_chapter = number; });
            context_.stage().replace(make_map(context_));
        };
        page.add({.id = fmt::format("begin.{}", number),
                  .bounds = picture,
                  .activate = context_.with_click(begin),
                  .shortcuts = index == 0 ? std::vector<SDL_Keycode>{SDLK_1, SDLK_RETURN}
                                          : std::vector<SDL_Keycode>{SDLK_1 + index}},
                 [=, rival = avatar_sprite(chapter.rival())](const Canvas& canvas, const ControlState& state) {
                     canvas.faded(state.hover)
                         .box(picture.inset(-8), {.fill = theme::gold, .radius = 12, .blur = 14, .is_hollow = true});
                     canvas.box(picture.inset(-5),
                                {.fill = index == 0 || state.pressed ? theme::gold : theme::deep_ivory, .radius = 7});
                     scenery.draw(canvas);
                     canvas.faded(0.999F).sprite(rival, scenery.doorway());
                     draw_focus_ring(canvas, picture.inset(-5), 7, state);
                 });

        // The stops whose examples say most about their chapters.
        const TaughtHand& example = chapter.stops.at(std::array{0, 2, 3}.at(index)).lesson.at(0);
        const Rect plate = picture.inset(8).cut_bottom(page.is_wide() ? 136 : 112).at_most({330, 136});
        const auto [sum, words] = rows(plate.inset(8), 2, Share{}, 44);
        add_box(page, plate, {theme::night.faded(0.92F), {}, 16, theme::gold, 1.5F});
        page.add([strip = FormulaStrip(page.typesetter(), to_text(example.way.value()), example.puzzle, sum,
                                       engine::Align::Center)](const Canvas& canvas) { strip.draw(canvas); });
        add_paragraph(page, context_.say(fmt::format("journey.begin.{}", number)), words, theme::label.centered());
    }

    Context& context_;
};

/// Before a duel, so that no cards come until the player is ready.
class Greeting final : public engine::Scene {
public:
    Greeting(Context& context, StopId stop) : context_(context), stop_(stop) {}

    void lay_out(Page& page) override {
        const auto begin = [this] { context_.stage().replace(make_stop(context_, stop_, true)); };
        add_screen(page, context_,
                   {context_.in_words(context_.course().stop(stop_).name),
                    context_.say("journey.duel_about"),
                    {back_button(context_)},
                    {{"start", context_.say("name.start"), begin, {SDLK_RETURN}, Emphasis::Main, "play"}}},
                   [&](const ScreenRoom& room) {
                       add_face_off(page, context_, room.body, stop_.chapter, Mood::Calm,
                                    context_.say("journey.challenge", {{"points", Rival::points_to_win}}));
                   });
        add_tapping_finger(page, context_, "start");
    }

private:
    Context& context_;
    StopId stop_;
};

} // namespace

ScenePointer make_journey(Context& context) {
    return make_for_player(context, [&context]() -> ScenePointer {
        return context.preferences().journey.first_chapter == 0 ? std::make_unique<Beginning>(context)
                                                                : make_map(context);
    });
}

ScenePointer make_stop(Context& context, StopId stop, bool skips_opening) {
    if (!skips_opening && context.course().stop(stop).rival) {
        return std::make_unique<Greeting>(context, stop);
    }
    if (!skips_opening && !context.course().stop(stop).lesson.empty() &&
        context.preferences().journey.stars_at(stop) == 0) {
        return make_stop_lesson(context, stop, [&context, stop] { return make_stop(context, stop, true); });
    }
    auto dealt = context.executor().submit([rules = context.course().stop(stop), stop, seed = context.fresh_seed()] {
        return stop_setup(rules, stop, seed);
    });
    return make_when_ready(context, std::move(dealt),
                           [&context](const GameSetup& setup) { return make_play(context, setup); });
}

} // namespace twentyfour
