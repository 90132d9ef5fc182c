#include "scenes/journey/journey_art.hpp"
#include "scenes/scenes.hpp"
#include "table/avatars.hpp"
#include "table/card_pointers.hpp"
#include "table/celebration.hpp"
#include "ui/basics.hpp"
#include "ui/screen.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

constexpr Seconds time_for_a_star = 0.45;

/// The stars of a stop land one by one, and then whatever it has earned.
class StopEnding final : public engine::Scene {
public:
    StopEnding(Context& context, StopId id, int stars, std::optional<Treasure> treasure)
        : context_(context), id_(id), stars_(stars), treasure_(treasure) {
        // A face is offered and not put on, since the player may be fond of their own.
        if (treasure && !std::holds_alternative<Avatar>(*treasure)) {
            context.use(*treasure);
        }
    }

    void update() override {
        for (; stars_heard_ < stars_ && age() >= time_for_a_star * (stars_heard_ + 1); ++stars_heard_) {
            context_.play(stars_heard_ + 1 == stars_ && treasure_ ? "fanfare"
                                                                  : fmt::format("right-{}", 2 * stars_heard_ + 1));
        }
    }

    void lay_out(Page& page) override {
        const bool is_lost = stars_ == 0;
        const Button again{"again",
                           context_.say("journey.again"),
                           [this] { context_.stage().replace(make_stop(context_, id_, true)); },
                           is_lost ? std::vector<SDL_Keycode>{SDLK_RETURN, SDLK_y} : std::vector<SDL_Keycode>{SDLK_y},
                           is_lost ? Emphasis::Main : Emphasis::Plain,
                           "again"};
        const Button map{"map",
                         context_.say(is_lost ? "journey.map" : "button.go_on"),
                         [this] { context_.stage().pop(); },
                         is_lost ? std::vector<SDL_Keycode>{SDLK_ESCAPE}
                                 : std::vector<SDL_Keycode>{SDLK_RETURN, SDLK_ESCAPE},
                         is_lost ? Emphasis::Plain : Emphasis::Main,
                         is_lost ? "flag" : "play"};
        const std::string& name = context_.in_words(context_.course().stop(id_).name);
        const bool is_the_end = id_ == StopId{chapter_count, stops_in_chapter} && !is_lost;
        add_screen(page, context_,
                   {context_.say(is_the_end ? "journey.ending.all" : fmt::format("journey.ending.{}", stars_)),
                    context_.say("journey.stop", {{"number", id_.number}, {"name", name}}),
                    {is_lost ? map : again},
                    {is_lost ? again : map}},
                   [&](const ScreenRoom& room) { add_body(page, room.body); });
        if (age() > 5) {
            add_tapping_finger(page, context_, is_lost ? "again" : "map");
        }
    }

private:
    Seconds age() const { return context_.now() - opened_at_; }
    Avatar rival() const { return context_.course().chapter(id_.chapter).rival(); }

    void add_body(Page& page, const Rect& area) {
        if (stars_ == 0) {
            add_face_off(page, context_, area, id_.chapter, Mood::Glad, context_.say("journey.lost"));
            return;
        }
        const auto [stars, other] = page.is_upright()
                                        ? rows(area, theme::gap, Share{}, Share{1.2F})
                                        : columns(area.at_most({area.width, 460}), 24, Share{1.9F}, Share{});
        add_stars(page, stars);
        const float shown = engine::ease_out(engine::progress(age() - time_for_a_star * stars_, 0.4));
        page.group(treasure_ ? shown : 1, {0, treasure_ ? 30 * (1 - shown) * context_.motion() : 0}, [&] {
            if (treasure_) {
                add_treasure(page, other);
            } else {
                add_figure(page, other, avatar_sprite(rival(), stars_ == stars_of_a_stop ? Mood::Amazed : Mood::Glad),
                           context_.say(fmt::format("journey.praise.{}", stars_)));
            }
        });
        if (treasure_ || stars_ == stars_of_a_stop) {
            add_fireworks(page, context_, stars.at_most({400, 200}).moved({0, -60}), age() - time_for_a_star * stars_);
        }
    }

    void add_stars(Page& page, const Rect& area) const {
        add_box(page, area, theme::framed_panel);
        const Rect inside = area.inset(12, 8);
        const float size = std::min({inside.width / stars_of_a_stop - 16, inside.height - 100, 190.F});
        for (int star = 0; star < stars_of_a_stop; ++star) {
            const auto [place, picture, words] = rows(inside.column(star, stars_of_a_stop, 8), 6, size, 32, 54);
            add_deed(page, picture.square(), star, star < stars_ ? theme::bright_gold : theme::quiet);
            const float landed = star < stars_ ? engine::progress(age() - time_for_a_star * (star + 1) + 0.1, 0.35) : 0;
            page.add([=, square = place.square(), motion = context_.motion()](const Canvas& canvas) {
                canvas.sprite("icons/star", square, theme::quiet.faded(0.14F));
                const Canvas lit = canvas.faded(3 * landed);
                lit.box(square.inset(size * 0.26F),
                        {.fill = theme::gold.faded(0.6F), .radius = size * 0.24F, .blur = 34});
                const engine::Pose pose{.scale = 1 + 0.8F * (1 - engine::overshoot(landed)) * motion};
                lit.sprite("icons/star", square, theme::deep_gold, pose);
                lit.sprite("icons/star", square.inset(size * 0.09F), theme::bright_gold, pose);
            });
            add_paragraph(page, context_.say(fmt::format("journey.star.{}", star + 1)), words,
                          (star < stars_ ? theme::strong : theme::body.colored(theme::quiet)).centered());
        }
    }

    /// What a star is for, in a picture.
    static void add_deed(Page& page, const Rect& area, int star, Color color) {
        add_sprite(page, std::array{"icons/flag", "icons/bulb", "icons/check"}.at(star), area, color);
        if (star == 1) {
            add_sprite(page, "icons/cross", area.inset(5).moved({area.width * 0.45F, 6}), theme::bright_vermilion);
        }
    }

    static void add_figure(Page& page, const Rect& area, const std::string& sprite, std::string_view text) {
        const auto [picture, words] = rows(area.inset(8), 8, std::min(area.height - 110, 280.F), 84);
        page.group(0.999F, {}, [&, square = picture.square()] { add_sprite(page, sprite, square); });
        add_paragraph(page, text, words, theme::large.centered());
    }

    void add_treasure(Page& page, const Rect& area) {
        add_box(page, area, {theme::night.faded(0.85F), {}, 20, theme::bright_gold, 3});
        const bool is_face = std::holds_alternative<Avatar>(*treasure_);
        const auto [title, picture, name, button] =
            rows(area.inset(14, 18), 6, 34, Share{}, 32, is_face ? page.target() : 0);
        add_label(page, context_.say(fmt::format("journey.won.{}", treasure_->index())), title,
                  theme::large.colored(theme::bright_gold).centered());
        page.add([place = picture.at_most({240, 240}), treasure = *treasure_](const Canvas& canvas) {
            draw_treasure(canvas.faded(0.999F), place, treasure);
        });
        add_label(page, display_name(*treasure_, context_), name, theme::strong.centered());
        if (is_face) {
            const bool is_used = context_.preferences().uses(*treasure_);
            add_button(page, context_, button.at_most({280, button.height}),
                       {"use",
                        context_.say(is_used ? "journey.used" : "journey.use"),
                        [this] { context_.use(*treasure_); },
                        {SDLK_u},
                        Emphasis::Tile,
                        is_used ? "check" : "person",
                        !is_used});
        }
    }

    Context& context_;
    StopId id_;
    int stars_;
    std::optional<Treasure> treasure_;
    Seconds opened_at_ = context_.now();
    int stars_heard_ = 0;
};

} // namespace

ScenePointer make_stop_ending(Context& context, StopId stop, int stars, std::optional<Treasure> treasure) {
    return std::make_unique<StopEnding>(context, stop, stars, treasure);
}

} // namespace twentyfour
