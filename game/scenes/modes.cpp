#include "coach/daily_streak.hpp"
#include "records/records.hpp"
#include "scenes/pending.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "ui/menu_cards.hpp"
#include "ui/screen.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

struct Dailies {
    std::vector<Date> played;
    std::optional<DailyAttempt> today;
};

Dailies dailies_of(const Store& store, const Nickname& player, Date today) {
    return {store.daily_dates(player), store.daily_attempt(player, today)};
}

class Modes final : public engine::Scene {
public:
    explicit Modes(Context& context) : context_(context) { look_up_dailies(); }

    void update() override { dailies_.update(); }
    void resume() override { look_up_dailies(); }

    void lay_out(Page& page) override {
        const auto card = [this](const std::string& name, const char* icon, const std::vector<SDL_Keycode>& keys,
                                 auto make) {
            const std::optional<std::string> news = name == "daily" ? daily_news() : std::nullopt;
            return MenuCard{.id = name,
                            .title = context_.say("mode." + name),
                            .about = context_.say("mode.about." + name),
                            .detail = news.value_or(context_.say("modes." + name + ".detail")),
                            .is_detail_news = news.has_value(),
                            .icon = icon,
                            .keys = keys,
                            .action = context_.opens(make)};
        };
        const std::vector cards{
            card("practice", "sprout", {SDLK_RETURN, SDLK_p}, [this] { return make_practice_choice(context_); }),
            card("sprint", "bolt", {SDLK_s},
                 [this] {
                     return make_new_game(context_, context_.dealt_afresh(sprint_setup(context_.settings().deck)));
                 }),
            card("daily", "calendar", {SDLK_d},
                 [this] { return make_new_game(context_, daily_setup(context_.today())); }),
            card("free", "pencil", {SDLK_f}, [this] { return make_free_play(context_); }),
            card("duel", "people", {SDLK_v}, [this] { return make_duel_menu(context_); })};
        const char* about = context_.options().sets_hands() ? "modes.about_flags" : "modes.about";
        add_screen(page, context_, {context_.say("modes.heading"), context_.say(about), {return_button(context_)}},
                   [&](const ScreenRoom& room) {
                       add_menu_cards(page, context_, position_, room.body, cards, context_.now() - opened_at_);
                   });
    }

private:
    void look_up_dailies() {
        dailies_.expect(context_.records().ask(dailies_of, context_.settings().last_nickname, context_.today()));
    }

    std::optional<std::string> daily_news() const {
        const int streak = dailies_ ? daily_streak(dailies_->played, context_.today()) : 0;
        if (streak == 0) {
            return std::nullopt;
        }
        const std::optional<DailyAttempt>& today = dailies_->today;
        if (today && today->has_hands_left()) {
            return context_.say("modes.daily.open", {{"hand", today->hands.size() + 1}, {"count", daily_hands}});
        }
        return context_.say(today ? "modes.daily.done" : "modes.daily.streak", {{"count", streak}});
    }

    Context& context_;
    ScrollPosition position_;
    Lookup<Dailies> dailies_;
    Seconds opened_at_ = context_.now();
};

} // namespace

ScenePointer make_modes(Context& context) {
    return std::make_unique<Modes>(context);
}

} // namespace twentyfour
