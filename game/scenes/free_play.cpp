#include "scenes/pending.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/hand_chooser.hpp"
#include "ui/basics.hpp"
#include "ui/screen.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

struct Playability {
    Variant variant;
    std::optional<Unplayable> refusal;
};

class FreePlay final : public engine::Scene {
public:
    explicit FreePlay(Context& context)
        : context_(context), chooser_(context, last_choice().variant, last_choice().level, context.preferences().deck),
          has_clock_(last_choice().has_clock) {}

    bool handle(const engine::Event& event) override { return chooser_.handle(event); }

    void update() override {
        checked_.update();
        // One at a time, since a hopeless variant takes long to refuse, and the target can be stepped faster than that.
        if (!checked_.is_coming() && !is_checked()) {
            checked_.expect(context_.executor().submit([variant = chooser_.variant()] {
                return Playability{variant, why_unplayable(variant)};
            }));
        }
        if (is_checked() && std::exchange(wants_to_start_, false)) {
            start();
        }
    }

    void lay_out(Page& page) override {
        Button back = return_button(context_);
        if (chooser_.shows_details()) {
            back.action = [this] { chooser_.show_details(false); };
        }
        const Button go{.id = "start",
                        .label = context_.say("name.start"),
                        .action = [this] { start(); },
                        .keys = {SDLK_RETURN},
                        .emphasis = Emphasis::Main,
                        .enabled = !is_refused()};
        const std::string heading = context_.say(chooser_.shows_details() ? "free.own_rules" : "mode.free");
        const std::string about = context_.say(chooser_.shows_details() ? "free.own_rules.about" : "free.about");
        add_screen(page, context_, {heading, about, {back}, {go}}, [&](const ScreenRoom& room) {
            const auto [choices, strip] = rows(room.body, page.is_low() ? theme::small_gap : theme::gap, Share{},
                                               page.is_upright() ? 76 : page.target());
            chooser_.lay_out(page, choices);
            if (is_refused()) {
                add_warning(page, describe(*checked_->refusal, context_.messages()), strip);
                return;
            }
            const auto [level, clock] = columns(strip.at_most({720, page.target()}), theme::gap, Share{}, Share{});
            chooser_.add_level(page, level);
            add_choices(page, context_, clock, clock_choices());
        });
    }

private:
    const FreeChoice& last_choice() const { return context_.preferences().free_play; }
    bool is_checked() const { return checked_ && checked_->variant == chooser_.variant(); }
    bool is_refused() const { return is_checked() && checked_->refusal; }

    Choices clock_choices() {
        return {"clock",
                {context_.say("free.no_clock"),
                 context_.say("settings.seconds.value", {{"seconds", context_.preferences().seconds}})},
                has_clock_ ? 1U : 0U,
                [this](std::size_t index) { has_clock_ = index == 1; }};
    }

    void start() {
        wants_to_start_ = !is_checked();
        if (wants_to_start_ || is_refused()) {
            return;
        }
        const FreeChoice choice{chooser_.variant(), chooser_.level(), has_clock_};
        context_.stage().push(make_game(context_, [&context = context_, choice] {
            context.change_preferences([&](Preferences& preferences) { preferences.free_play = choice; });
            return choice.setup(context.preferences().seconds, context.fresh_seed());
        }));
    }

    Context& context_;
    HandChooser chooser_;
    bool has_clock_;
    Pending<Playability> checked_;
    bool wants_to_start_ = false;
};

} // namespace

ScenePointer make_free_play(Context& context) {
    return std::make_unique<FreePlay>(context);
}

} // namespace twentyfour
