#include "scenes/duel/duel_scenes.hpp"
#include "scenes/duel/duelist_art.hpp"
#include "scenes/duel/field_pair.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/waiting.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/records_wording.hpp"

namespace twentyfour {
namespace {

using duel::Who;

constexpr std::array head_start_seconds{0, 5, 10, 20};

class OneScreenSetup final : public engine::Scene {
public:
    OneScreenSetup(Context& context, Notes notes)
        : context_(context),
          fields_(context, notes.contains("left name") ? notes["left name"] : context.settings().last_nickname.text(),
                  notes["right name"]) {}

    bool handle(const engine::Event& event) override { return fields_.handle(event); }

    void lay_out(Page& page) override {
        Bands bands = bands_of(page);
        add_heading(page, bands.header, context_.say("duels.one_screen"), context_.say("one_screen.about"));
        add_paragraph(page, context_.say("one_screen.rules"), bands.body.cut_bottom(58, 10).inset(40, 0),
                      theme::body.centered());
        for (const Who who : duel::both_players) {
            add_player(page, side_of(bands.body, who, 22), who);
        }
        const auto is_named = [this](Who who) { return std::holds_alternative<Nickname>(typed_name(who)); };
        add_button_row(page, context_, bands.footer, {return_button(context_)},
                       {{.id = "start",
                         .label = context_.say("name.start"),
                         .action = [this] { start(); },
                         .keys = {SDLK_RETURN},
                         .emphasis = Emphasis::Main,
                         .enabled = std::ranges::all_of(duel::both_players, is_named)}});
    }

private:
    static std::string side_name(Who who) { return who == Who::You ? "left" : "right"; }

    std::variant<Nickname, NicknameFault> typed_name(Who who) const {
        return Nickname::parse(fields_.text(static_cast<std::size_t>(who)));
    }

    void add_player(Page& page, const Rect& area, Who who) {
        add_box(page, area, theme::framed_panel);
        Rect rest = area.inset(28, 26);
        const std::string key = key_label(buzzer_key(who));
        page.add([=, place = rest.cut_top(140, 12).centered({140, 140})](const Canvas& canvas) {
            draw_buzzer(canvas, place, who, key);
        });
        add_label(page, context_.say("one_screen.key", {{"key", key}}), rest.cut_top(28, 14), theme::note.centered());
        fields_.lay_out(page, rest.cut_top(68, 8), static_cast<std::size_t>(who), side_name(who) + ".name",
                        context_.say("one_screen." + side_name(who)));

        Choices choices{.id = side_name(who) + ".head_start", .chosen = head_start_[who]};
        for (const int seconds : head_start_seconds) {
            choices.labels.push_back(
                context_.say(seconds == 0 ? "one_screen.none" : "one_screen.seconds", {{"seconds", seconds}}));
        }
        choices.choose = [this, who](std::size_t index) {
            head_start_[other(who)] = index > 0 ? 0 : head_start_[other(who)];
            head_start_[who] = index;
            context_.drop_focus(); // So that the next Enter starts.
        };
        add_choices(page, context_, rest.cut_bottom(48, 6), choices);
        if (const auto typed = typed_name(who); std::holds_alternative<NicknameFault>(typed)) {
            add_paragraph(page, describe(std::get<NicknameFault>(typed), context_.messages()), rest,
                          theme::strong.sized(18).colored(theme::bright_gold).centered());
        } else {
            add_label(page, context_.say("one_screen.head_start"), rest.cut_bottom(30),
                      theme::strong.sized(19).centered());
        }
    }

    void start() {
        duel::Rules rules{.deck = context_.settings().deck, .buzzers = true};
        duel::Both<Duelist> duelists;
        for (const Who who : duel::both_players) {
            const std::string name = std::get<Nickname>(typed_name(who)).text();
            context_.records().save_note(side_name(who) + " name", name);
            duelists[who].name = name.empty() ? context_.say("one_screen." + side_name(who)) : name;
            rules.wait[other(who)] = std::chrono::seconds(head_start_seconds.at(head_start_[who]));
        }
        context_.stage().push(make_duel(context_, std::make_shared<Match>(context_, rules, duelists)));
    }

    Context& context_;
    FieldPair fields_;
    duel::Both<std::size_t> head_start_; ///< Places in `head_start_seconds`. At most one player has any.
};

} // namespace

ScenePointer make_one_screen_setup(Context& context) {
    return make_with_notes(
        context, [&context](Notes notes) { return std::make_unique<OneScreenSetup>(context, std::move(notes)); });
}

} // namespace twentyfour
