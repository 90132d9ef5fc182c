#include "coach/daily_streak.hpp"
#include "common/wording.hpp"
#include "records/records.hpp"
#include "scenes/scenes.hpp"
#include "widgets/basics.hpp"
#include "widgets/button.hpp"
#include "widgets/menu_cards.hpp"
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
        const auto card = [this](const std::string& name, const char* icon, const std::vector<SDL_Keycode>& keys,
                                 auto make) {
            return MenuCard{.id = name,
                            .title = context_.say("mode." + name),
                            .about = context_.say("mode.about." + name),
                            .detail = name == "daily" ? daily_detail() : context_.say("modes." + name + ".detail"),
                            .icon = icon,
                            .keys = keys,
                            .make = make};
        };
        const std::vector cards{
            card("practice", "sprout", {SDLK_RETURN, SDLK_p}, [this] { return make_practice_choice(context_); }),
            card("sprint", "bolt", {SDLK_s},
                 [this] {
                     return make_new_game(context_, sprint_setup(context_.settings().deck, context_.fresh_seed()));
                 }),
            card("daily", "calendar", {SDLK_d},
                 [this] { return make_new_game(context_, daily_setup(context_.today())); }),
            card("duel", "people", {SDLK_v}, [this] { return make_duel_menu(context_); })};
        add_menu_cards(page, context_, bands.body, cards, context_.now() - opened_at_);
        add_button_row(page, context_, bands.footer, {return_button(context_)}, {});
    }

private:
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

    Context& context_;
    Pending<std::vector<Date>> dailies_;
    Seconds opened_at_ = context_.now();
};

} // namespace

ScenePointer make_modes(Context& context) {
    return std::make_unique<Modes>(context);
}

} // namespace twentyfour
