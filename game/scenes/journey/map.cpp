#include "scenes/journey/map.hpp"

#include "scenes/journey/journey_art.hpp"
#include "scenes/shared_controls.hpp"
#include "table/avatars.hpp"
#include "table/card_pointers.hpp"
#include "ui/basics.hpp"
#include "ui/screen.hpp"

#include <fmt/format.h>

#include <utility>

namespace twentyfour {
namespace {

constexpr Seconds hop_time = 0.7;

/// How one stop looks on the road.
struct Marker {
    Rect disc;
    int number = 0;
    int stars = 0;
    bool is_open = false;
    bool is_next = false;
    bool has_gift = false;
    std::optional<Avatar> rival;
};

void draw_badge(const Canvas& canvas, const Rect& disc, std::string_view icon, Color fill, Color tint) {
    const Rect badge = Rect::around({disc.right() - disc.width * 0.08F, disc.y + disc.height * 0.1F}, {32, 32});
    canvas.box(badge, {fill, {}, 16, theme::bright_ivory, 2});
    canvas.sprite(icon, badge.inset(6.5F), tint);
}

void draw_marker(const Canvas& canvas, const Marker& marker, const ControlState& state) {
    const Rect disc = marker.disc.moved({0, state.pressed ? 3.F : 0});
    const float radius = disc.height / 2;
    canvas.box(marker.disc.moved({0, 5}), {.fill = engine::black.faded(0.45F), .radius = radius, .blur = 8});
    canvas.faded(marker.is_next ? 1 : state.hover)
        .box(disc.inset(-8), {.fill = theme::bright_ivory, .radius = radius + 8, .blur = 14});
    if (marker.rival) {
        canvas.sprite(avatar_sprite(*marker.rival, marker.stars > 0 ? Mood::Amazed : Mood::Calm), disc);
    } else {
        const BoxStyle style =
            marker.is_next     ? BoxStyle{theme::bright_gold, theme::deep_gold, radius, theme::bright_ivory, 4}
            : marker.stars > 0 ? BoxStyle{theme::lacquer, theme::deep_lacquer, radius, theme::gold, 3.5F}
            : marker.is_open   ? BoxStyle{theme::bright_ivory, theme::deep_ivory, radius, theme::deep_gold, 3.5F}
                               : BoxStyle{engine::opaque(0xcfc7b0), {}, radius, engine::opaque(0x8d8468), 3};
        canvas.box(disc, style);
        const Color writing = marker.stars > 0 && !marker.is_next ? theme::bright_ivory : theme::umber;
        if (marker.is_open) {
            canvas.text(std::to_string(marker.number), disc,
                        theme::figure(disc.inset(disc.height * 0.2F), writing).centered());
        } else {
            canvas.sprite("icons/lock", disc.inset(disc.height * 0.27F), engine::opaque(0x5f5843));
        }
    }
    if (marker.stars > 0) {
        const float width = std::min(disc.width * 1.25F, 88.F);
        draw_stop_stars(canvas,
                        Rect::around({disc.center().x, marker.disc.bottom() + width * 0.16F}, {width, width * 0.3F}),
                        marker.stars);
    }
    if (marker.has_gift) {
        draw_badge(canvas, disc, "icons/gift", theme::vermilion, theme::bright_gold);
    } else if (marker.rival && !marker.is_open) {
        draw_badge(canvas, disc, "icons/lock", theme::ink, theme::ivory);
    }
    draw_focus_ring(canvas, disc, radius, state);
}

class Map final : public engine::Scene {
public:
    explicit Map(Context& context) : context_(context) {}

    void resume() override {
        StopId next = progress().next_stop();
        // Whoever has gone back to an earlier chapter is led on along its road.
        if (entered_ && entered_->number < stops_in_chapter) {
            const StopId after{entered_->chapter, entered_->number + (progress().stars_at(*entered_) > 0 ? 1 : 0)};
            next = progress().stars_at(after) == 0 ? after : next;
        }
        came_from_ = next.chapter == next_.chapter && next != next_ ? next_.number : next.number;
        if (std::exchange(next_, next) != next) {
            chapter_ = next.chapter;
        }
        arrived_at_ = context_.now();
    }

    void lay_out(Page& page) override {
        const Chapter& chapter = context_.course().chapter(chapter_);
        const ScreenFrame frame{
            context_.in_words(chapter.name),
            context_.say("journey.chapter", {{"number", chapter_}, {"teaches", context_.in_words(chapter.teaches)}}),
            {back_button(context_),
             {"treasures",
              page.is_upright() ? "" : context_.say("treasures.heading"),
              context_.opens([this] { return make_treasures(context_); }),
              {SDLK_t},
              Emphasis::Plain,
              "gift"}},
            {{"play",
              context_.say(chapter_ != next_.chapter ? "journey.place"
                           : page.is_upright()       ? "journey.stop_number"
                                                     : "journey.stop",
                           {{"chapter", next_.chapter}, {"number", next_.number}, {"name", name_of_stop(next_)}}),
              [this] { enter(next_); },
              {SDLK_RETURN},
              Emphasis::Main,
              "play"}},
            page.is_wide() ? 500.F : 330.F};
        add_screen(page, context_, frame, [&](const ScreenRoom& room) {
            add_chapters(page, room.switcher);
            const Scenery scenery(
                chapter, page.is_upright() ? room.body.inset(4, 8) : room.body.inset(page.is_wide() ? -24 : 16, 4),
                page.is_upright());
            page.add([scenery](const Canvas& canvas) { scenery.draw_mounted(canvas); });
            for (int number = 1; number <= stops_in_chapter; ++number) {
                add_stop(page, scenery, {chapter_, number});
            }
            add_token(page, scenery);
            add_news(page, scenery.area());
        });
        // For a newcomer, a child who has come to a halt, and anyone who has tried a locked stop.
        const Seconds idle = context_.now() - std::max(context_.last_input_at(), arrived_at_);
        if (progress().total_stars() == 0 || (idle > 5 && idle < 30) || context_.now() - refused_at_ < 3) {
            add_tapping_finger(page, context_,
                               chapter_ == next_.chapter ? fmt::format("stop.{}", next_.number) : "play");
        }
    }

private:
    const JourneyProgress& progress() const { return context_.preferences().journey; }
    const std::string& name_of_stop(StopId id) const { return context_.in_words(context_.course().stop(id).name); }

    void enter(StopId id) {
        if (progress().is_open(id)) {
            chapter_ = id.chapter;
            entered_ = id;
            context_.stage().push(make_stop(context_, id));
        } else {
            refused_at_ = context_.now();
            context_.play("fault");
        }
    }

    Rect disc_of(const Scenery& scenery, StopId id) const {
        const float size = id.number == stops_in_chapter ? 100 : id == next_ ? 78 : 66;
        return Rect::around(scenery.place_of(id.number), Size{size, size} * std::max(scenery.scale(), 0.8F));
    }

    void add_stop(Page& page, const Scenery& scenery, StopId id) {
        const Stop& stop = context_.course().stop(id);
        const Marker marker{disc_of(scenery, id),
                            id.number,
                            progress().stars_at(id),
                            progress().is_open(id),
                            id == next_,
                            !stop.rival && stop.treasure && !context_.preferences().owns(*stop.treasure),
                            stop.rival ? std::optional(context_.course().chapter(id.chapter).rival()) : std::nullopt};
        page.add(
            {.id = fmt::format("stop.{}", id.number),
             .bounds = marker.disc.joined(marker.disc.centered({page.target(), page.target()})),
             .description = marker.is_open ? std::to_string(marker.stars) : "locked",
             .activate = context_.with_click([this, id] { enter(id); }),
             .shortcuts = {SDLK_0 + id.number}},
            [marker, name = name_of_stop(id), area = scenery.area()](const Canvas& canvas, const ControlState& state) {
                draw_marker(canvas, marker, state);
                const TextStyle style = theme::strong.centered();
                const Rect plate = Rect(area).cut_top(60).centered({canvas.typesetter().width(name, style) + 36, 38});
                canvas.faded(state.hover).box(plate, {.fill = theme::night.faded(0.92F), .radius = 19});
                canvas.faded(state.hover).text(name, plate, style);
            });
    }

    /// The player's picture, which hops on to the next stop.
    void add_token(Page& page, const Scenery& scenery) const {
        if (chapter_ != next_.chapter) {
            return;
        }
        const float size = 60 * std::max(scenery.scale(), 0.85F);
        const auto perch = [&](int number) {
            const Rect disc = disc_of(scenery, {chapter_, number});
            return number == stops_in_chapter ? Point{disc.x - size * 0.2F, disc.y - size * 0.1F}
                                              : Point{disc.center().x, disc.y - size * 0.56F};
        };
        const float hopped = context_.motion() > 0 ? engine::progress(context_.now() - arrived_at_ - 0.4, hop_time) : 1;
        const Point from = perch(came_from_);
        const Point place = from + (perch(next_.number) - from) * engine::ease_in_out(hopped) -
                            Point{0, (came_from_ == next_.number ? 16.F : 70.F) * engine::arch(hopped)};
        page.add([=, sprite = avatar_sprite(context_.preferences().avatar)](const Canvas& canvas) {
            const Rect token = Rect::around(place, {size, size});
            canvas.box(token.moved({0, 4}), {.fill = engine::black.faded(0.45F), .radius = size / 2, .blur = 7});
            canvas.box(token.inset(-3), {.fill = theme::bright_ivory, .radius = size / 2 + 3});
            canvas.sprite(sprite, token);
        });
    }

    void add_news(Page& page, const Rect& painting) const {
        if (chapter_ > progress().furthest_chapter()) {
            add_pill(page, context_.say("journey.locked", {{"rival", name_of_stop({chapter_ - 1, stops_in_chapter})}}),
                     painting.inset(10, 62).cut_top(40), theme::label.centered(), theme::night.faded(0.92F));
        }
        if (page.is_wide()) {
            add_total(page, painting.inset(16, 12).cut_top(44).cut_right(170));
        }
    }

    void add_total(Page& page, const Rect& area) const {
        add_box(page, area, {theme::night.faded(0.9F), {}, area.height / 2, theme::gold.faded(0.6F), 1.5F});
        Rect rest = area.at_most({150, 30});
        add_sprite(page, "icons/star", rest.cut_left(30), theme::gold);
        add_label(page,
                  fmt::format("{} / {}", progress().total_stars(), chapter_count * stops_in_chapter * stars_of_a_stop),
                  rest, theme::strong.centered());
    }

    /// Each by its rival's face, or on a small page by two arrows.
    void add_chapters(Page& page, const Rect& area) {
        const auto arrow = [&](const char* id, int step, SDL_Keycode key) {
            return Button{.id = id,
                          .action = [this, step] { chapter_ += step; },
                          .keys = {key},
                          .icon = step < 0 ? "left" : "right",
                          .enabled = chapter_ + step >= 1 && chapter_ + step <= chapter_count,
                          .repeats = engine::Repeats::WhenClicked};
        };
        const std::array arrows{arrow("chapter.previous", -1, SDLK_PAGEUP), arrow("chapter.next", +1, SDLK_PAGEDOWN)};
        if (!page.is_wide()) {
            const auto [previous, total, next] = columns(area, 12, 68, Share{}, 68);
            add_button(page, context_, previous, arrows[0]);
            add_total(page, total.at_most({200, 48}));
            add_button(page, context_, next, arrows[1]);
            return;
        }
        add_shortcut(page, context_, arrows[0]);
        add_shortcut(page, context_, arrows[1]);
        for (int number = 1; number <= chapter_count; ++number) {
            const Rect place = area.column(number - 1, chapter_count).centered({56, 56});
            page.add({.id = fmt::format("chapter.{}", number),
                      .bounds = place,
                      .activate = context_.with_click([this, number] { chapter_ = number; })},
                     [=, is_shown = number == chapter_, is_open = number <= progress().furthest_chapter(),
                      sprite = avatar_sprite(context_.course().chapter(number).rival())](const Canvas& canvas,
                                                                                         const ControlState& state) {
                         canvas.faded(is_shown ? 1 : state.hover)
                             .box(place.inset(-3),
                                  {.fill = theme::bright_gold, .radius = 31, .blur = is_shown ? 0.F : 8.F});
                         canvas.faded(0.999F).sprite(sprite, place);
                         if (!is_open) {
                             canvas.box(place, {.fill = theme::night.faded(0.62F), .radius = 28});
                             canvas.sprite("icons/lock", place.inset(17), theme::ivory);
                         }
                         draw_focus_ring(canvas, place, 28, state);
                     });
        }
    }

    Context& context_;
    StopId next_ = progress().next_stop();
    int chapter_ = next_.chapter;
    std::optional<StopId> entered_;
    int came_from_ = next_.number;
    Seconds arrived_at_ = context_.now();
    Seconds refused_at_ = engine::long_ago;
};

} // namespace

ScenePointer make_map(Context& context) {
    return std::make_unique<Map>(context);
}

} // namespace twentyfour
