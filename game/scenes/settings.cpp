#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

class SettingsScene final : public engine::Scene {
public:
    explicit SettingsScene(Context& context) : context_(context) {}

    void lay_out(Page& page) override {
        const Bands bands = bands_of(page);
        add_heading(page, bands.header, context_.say("title.settings"), context_.say("settings.about"));
        add_box(page, bands.body, {.fill = theme::night.faded(0.45F), .radius = 20});

        int row = 0;
        const auto next_row = [&](const std::string& name) {
            Rect area = bands.body.inset(28, 14).row(row++, 10, 7);
            add_label(page, context_.say("settings." + name), area.cut_left(area.width * 0.21F, 12),
                      theme::strong.sized(21));
            return area;
        };
        const auto add_pair = [&](const std::string& name, auto Settings::*member, auto first, auto second) {
            add_choices(page, context_, next_row(name),
                        choices(name, member, std::array{first, second}, [&](auto value) {
                            return context_.say("settings." + name + (value == first ? ".first" : ".second"));
                        }));
        };
        add_choices(page, context_, next_row("language"), language_choices(context_));
        add_choices(page, context_, next_row("deck"), choices("deck", &Settings::deck, all_decks, [&](Deck deck) {
                        return display_name(deck, context_.messages());
                    }));
        add_choices(page, context_, next_row("seconds"),
                    choices("seconds", &Settings::seconds, listed_seconds, [&](int seconds) {
                        return context_.say("settings.seconds.value", {{"seconds", seconds}});
                    }));
        add_pair("length", &Settings::endless, false, true);
        add_pair("solvable", &Settings::solvable_only, false, true);
        add_pair("style", &Settings::answer_style, AnswerStyle::Formula, AnswerStyle::Merge);
        add_volume(page, next_row("effects"), "effects", &Settings::effects_volume);
        add_volume(page, next_row("music"), "music", &Settings::music_volume);
        add_pair("screen", &Settings::full_screen, true, false);
        add_pair("motion", &Settings::reduced_motion, false, true);

        add_button_row(page, context_, bands.footer, {},
                       {{"return",
                         context_.say("button.done"),
                         [this] { context_.stage().pop(); },
                         {SDLK_RETURN, SDLK_ESCAPE},
                         Emphasis::Main}});
    }

private:
    template <typename Value, std::size_t Count>
    Choices choices(const std::string& id, Value Settings::*member, const std::array<Value, Count>& values,
                    auto label_of) {
        Choices result{.id = id};
        std::ranges::transform(values, std::back_inserter(result.labels), label_of);
        result.chosen = std::ranges::find(values, context_.settings().*member) - values.begin();
        result.choose = [this, member, values](std::size_t index) {
            context_.change_settings([&](Settings& settings) { settings.*member = values[index]; });
        };
        return result;
    }

    void add_volume(Page& page, const Rect& area, const std::string& id, int Settings::*member) {
        add_slider(page, area, id, context_.settings().*member, [this, member](int volume) {
            context_.change_settings([&](Settings& settings) { settings.*member = volume; });
            context_.play("card");
        });
    }

    Context& context_;
};

} // namespace

ScenePointer make_settings(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

} // namespace twentyfour
