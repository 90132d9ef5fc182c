#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "ui/form.hpp"
#include "ui/screen.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

class SettingsScene final : public engine::Scene {
public:
    explicit SettingsScene(Context& context) : context_(context) {}

    void lay_out(Page& page) override {
        const Button done{"return",
                          context_.say("button.done"),
                          [this] { context_.stage().pop(); },
                          {SDLK_RETURN, SDLK_ESCAPE},
                          Emphasis::Main};
        add_screen(page, context_, {context_.say("title.settings"), context_.say("settings.about"), {}, {done}},
                   [&](const ScreenRoom& room) { add_form(page, position_, room.body, form(page)); });
    }

private:
    std::vector<FormRow> form(Page& page) {
        const auto row = [&](const Choices& values) {
            return choice_row(page, context_, context_.say("settings." + values.id), values);
        };
        const auto pair = [&](const std::string& name, auto Settings::*member, auto first, auto second) {
            return row(choices(name, member, std::array{first, second}, [&](auto value) {
                return context_.say("settings." + name + (value == first ? ".first" : ".second"));
            }));
        };
        return {row(language_choices(context_)),
                row(choices("deck", &Settings::deck, all_decks,
                            [&](Deck deck) { return display_name(deck, context_.messages()); })),
                row(choices("seconds", &Settings::seconds, listed_seconds,
                            [&](int seconds) {
                                return context_.say("settings.seconds.value", {{"seconds", seconds}});
                            })),
                pair("length", &Settings::endless, false, true),
                pair("solvable", &Settings::solvable_only, false, true),
                pair("style", &Settings::answer_style, AnswerStyle::Formula, AnswerStyle::Merge),
                short_row(volume(page, "effects", &Settings::effects_volume)),
                short_row(volume(page, "music", &Settings::music_volume)),
                short_row(pair("screen", &Settings::full_screen, true, false)),
                short_row(pair("motion", &Settings::reduced_motion, false, true))};
    }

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

    FormRow volume(Page& page, const std::string& id, int Settings::*member) {
        const auto change = [this, member](int wanted) {
            context_.change_settings([&](Settings& settings) { settings.*member = wanted; });
            context_.play("card");
        };
        return {context_.say("settings." + id), [=, &page, value = context_.settings().*member](const Rect& area) {
                    add_slider(page, area, id, value, change);
                }};
    }

    Context& context_;
    ScrollPosition position_;
};

} // namespace

ScenePointer make_settings(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

} // namespace twentyfour
