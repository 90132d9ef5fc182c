#include "coach/daily_streak.hpp"
#include "common/wording.hpp"
#include "records/records.hpp"
#include "scenes/scenes.hpp"
#include "widgets/basics.hpp"
#include "widgets/button.hpp"
#include "window/pending.hpp"

namespace twentyfour {
namespace {

class Modes final : public engine::Scene {
public:
    explicit Modes(Context& context) : context_(context) { look_up_dailies(); }

    void update() override { dailies_.update(); }
    void resume() override { look_up_dailies(); }

    void lay_out(Page& page) override {
        const Bands bands = bands_of(page);
        add_heading(page, bands.header, context_.say("modes.heading"), context_.say("modes.about"));
        const std::vector<Entry> entries{
            {"practice",
             "sprout",
             {SDLK_RETURN, SDLK_p},
             context_.say("modes.practice.detail"),
             [this] { return make_practice_choice(context_); }},
            {"sprint",
             "bolt",
             {SDLK_s},
             context_.say("modes.sprint.detail"),
             [this] { return make_new_game(context_, sprint_setup(context_.settings().deck, context_.fresh_seed())); }},
            {"daily",
             "calendar",
             {SDLK_d},
             daily_detail(),
             [this] { return make_new_game(context_, daily_setup(context_.today())); }},
        };
        const int count = static_cast<int>(entries.size());
        for (int index = 0; index < count; ++index) {
            const float shown = engine::ease_out(engine::progress(context_.now() - opened_at_ - 0.06 * index, 0.35));
            page.group(shown, {0, 40 * (1 - shown) * context_.motion()}, [&] {
                add_entry(page, bands.body.inset(0, 16).column(index, count, 18), entries[index], index == 0);
            });
        }
        add_button_row(page, context_, bands.footer, {return_button(context_)}, {});
    }

private:
    struct Entry {
        std::string name;
        std::string icon;
        std::vector<SDL_Keycode> keys;
        std::string detail;
        std::function<ScenePointer()> make;
    };

    void look_up_dailies() {
        dailies_.expect(context_.records().ask(&Store::daily_dates, context_.settings().last_nickname));
    }

    std::string daily_detail() const {
        const int streak = dailies_ ? daily_streak(*dailies_, context_.today()) : 0;
        if (streak == 0) {
            return context_.say("modes.daily.detail");
        }
        const bool is_done = std::ranges::count(*dailies_, context_.today()) > 0;
        return context_.say(is_done ? "modes.daily.done" : "modes.daily.streak", {{"count", streak}});
    }

    /// Each is a large playing card, and all of it can be clicked.
    void add_entry(Page& page, const Rect& area, const Entry& entry, bool is_main) {
        Rect inside = area.inset(26, 30);
        const Rect emblem = inside.cut_top(140, 14).centered({128, 128});
        const Rect start = inside.cut_bottom(50, 12);
        const TextStyle ink = theme::body.colored(theme::ink).centered();
        const std::array captions{page.line(context_.say("mode." + entry.name), inside.cut_top(52),
                                            {engine::Typeface::Display, 38, theme::ink, engine::Align::Center}),
                                  page.paragraph(context_.say("mode.about." + entry.name), inside.cut_top(84), ink),
                                  page.paragraph(entry.detail, inside, ink.sized(18).colored(engine::opaque(0x6b5526))),
                                  page.line(context_.say("name.start"), start.inset(18, 0).moved({0, -2}),
                                            theme::strong.sized(20).colored(is_main ? theme::umber : theme::ivory))};
        const auto paint = [=, icon = "icons/" + entry.icon, motion = context_.motion(),
                            key = key_label(entry.keys.front())](const Canvas& still, const ControlState& state) {
            const Canvas canvas = still.moved({0, (state.pressed ? -3 : -10) * state.hover * motion});
            canvas.box(area.moved({0, 10}), {.fill = engine::black.faded(0.4F), .radius = 22, .blur = 18});
            canvas.faded(state.hover).box(area.inset(-3), {.fill = theme::gold, .radius = 24, .blur = 18});
            canvas.box(area, {theme::bright_ivory, theme::deep_ivory, 22});
            canvas.box(area.inset(11), {.radius = 13, .border = theme::deep_gold, .border_width = 1.5F});
            canvas.box(emblem, {engine::opaque(0xd9453b), engine::opaque(0xa92a26), 64, theme::gold, 4});
            canvas.sprite(icon, emblem.inset(29), theme::bright_gold);
            draw_button_plate(canvas, start, is_main ? Emphasis::Main : Emphasis::Plain, {});
            draw_keycap(canvas, start.inset(12, 12).moved({0, -2}).cut_right(key.size() > 1 ? 56 : 28), key,
                        is_main ? theme::umber : theme::ivory);
            for (const Caption& caption : captions) {
                canvas.caption(caption);
            }
            draw_focus_ring(canvas, area.inset(-2), 24, state);
        };
        page.add({.id = entry.name,
                  .bounds = area,
                  .activate = context_.with_click([this, make = entry.make] { context_.stage().push(make()); }),
                  .shortcuts = entry.keys},
                 paint);
    }

    Context& context_;
    Pending<std::vector<Date>> dailies_;
    Seconds opened_at_ = context_.now();
};

} // namespace

ScenePointer make_modes(Context& context) {
    return std::make_unique<Modes>(context);
}

} // namespace twentyfour
