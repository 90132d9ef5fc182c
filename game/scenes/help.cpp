#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/card_art.hpp"
#include "table/formula_strip.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

void add_rules(Page& page, const Context& context, const Rect& body) {
    Rect area = body;
    constexpr Hand example{Card{Rank::Nine, Suit::Spades}, Card{Rank::Four, Suit::Diamonds},
                           Card{Rank::Six, Suit::Clubs}, Card{Rank::Three, Suit::Hearts}};
    Rect top = area.cut_top(196, theme::gap);
    add_box(page, top);
    top = top.inset(32, 20);
    page.add([=, cards = top.cut_left(370, 30)](const Canvas& canvas) {
        for (int place = 0; place < std::ssize(example); ++place) {
            canvas.image(card_face(canvas, example[place], Deck::Standard, 100, 3 * (static_cast<float>(place) - 1.5F)),
                         cards.inset(8, 0).column(place, hand_size).center());
        }
    });
    add_paragraph(page, context.say("help.goal"), top.cut_top(88, 12), theme::strong.sized(24));
    const FormulaStrip strip(page.typesetter(), "(9-6+3)*4", example, Deck::Standard,
                             top.cut_left(top.width - 84).inset(0, 3));
    page.add([strip](const Canvas& canvas) { strip.draw(canvas); });
    top.x = strip.bounds({0, Formula::max_length}).right() + 8;
    add_label(page, "= 24", top, theme::title.colored(theme::gold));

    const std::array<std::string, 4> topics{"cards", "formula", "merge", "none"};
    for (int index = 0; index < std::ssize(topics); ++index) {
        const Rect cell = area.row(index / 2, 2, theme::gap).column(index % 2, 2, theme::gap);
        add_box(page, cell);
        Rect inside = cell.inset(24, 14);
        add_label(page, context.say("help." + topics[index] + ".title"), inside.cut_top(32),
                  theme::strong.colored(theme::gold));
        add_paragraph(page, context.say("help." + topics[index] + ".text"), inside, theme::body.sized(20));
    }
}

void add_scoring(Page& page, const Context& context, const Rect& area) {
    const std::array<std::pair<std::string, int>, 8> rows{{{"right", 4},
                                                           {"right_claim", 4},
                                                           {"wrong", -1},
                                                           {"wrong_claim", -1},
                                                           {"time", -1},
                                                           {"hint", -1},
                                                           {"slip", 0},
                                                           {"pass", 0}}};
    Rect rest = area;
    add_paragraph(page, context.say("help.scoring.ties"), rest.cut_bottom(52, 6).inset(20, 0),
                  theme::body.sized(19).centered());
    for (int index = 0; index < std::ssize(rows); ++index) {
        const auto& [name, points] = rows[index];
        Rect row = rest.row(index, static_cast<int>(rows.size()), 7);
        add_box(page, row);
        row = row.inset(20, 0);
        add_pill(page, change_text(points), row.cut_left(70, 16).inset(0, 9),
                 theme::strong.colored(points < 0 ? theme::vermilion : theme::umber).centered(),
                 points > 0 ? theme::gold : theme::ivory);
        add_label(page, context.say("help.scoring." + name), row, theme::body);
    }
}

void add_keys(Page& page, const Context& context, const Rect& area) {
    const std::array<std::pair<std::string, std::string>, 16> keys{{{"1 … 13  A J Q K", "cards"},
                                                                    {"+ − * / ( )", "signs"},
                                                                    {"Enter  =", "submit"},
                                                                    {"Backspace", "take_back"},
                                                                    {"Delete", "clear"},
                                                                    {"←  →", "caret"},
                                                                    {"Ctrl+V", "paste"},
                                                                    {"A S D F", "pick"},
                                                                    {"F2", "style"},
                                                                    {"?", "claim"},
                                                                    {"H", "hint"},
                                                                    {"P", "pass"},
                                                                    {"Esc", "pause"},
                                                                    {"F1", "help"},
                                                                    {"Tab", "focus"},
                                                                    {"F11  Alt+Enter", "screen"}}};
    for (int index = 0; index < std::ssize(keys); ++index) {
        Rect row = area.column(index / 8, 2, theme::gap).row(index % 8, 8, 7);
        add_box(page, row);
        row = row.inset(14, 0);
        const Rect key = row.cut_left(160, 16).inset(0, 11);
        add_box(page, key, {theme::bright_ivory, theme::deep_ivory, 9});
        add_label(page, keys[index].first, key.inset(8, 0), theme::strong.sized(18).colored(theme::ink).centered());
        add_label(page, context.say("help.key." + keys[index].second), row, theme::body.sized(20));
    }
}

void add_techniques(Page& page, const Context& context, const Rect& area) {
    for (int index = 0; index < std::ssize(all_techniques); ++index) {
        const Technique technique = all_techniques[index];
        const Rect cell = area.row(index / 2, 4, 10).column(index % 2, 2, theme::gap);
        add_box(page, cell);
        Rect inside = cell.inset(22, 12);
        Rect top = inside.cut_top(42);
        top.cut_left(
            add_label(page, display_name(technique, context.messages()), top, theme::strong.colored(theme::gold)).width,
            12);
        add_pill(page, display_text(example_of(technique)), top.inset(0, 3),
                 theme::strong.sized(20).colored(theme::ink).right(), theme::ivory);
        add_paragraph(page, explain(technique, context.messages()), inside, theme::body.sized(19));
    }
}

class Help final : public engine::Scene {
public:
    Help(Context& context, bool offers_lesson) : context_(context), offers_lesson_(offers_lesson) {}

    void lay_out(Page& page) override {
        Bands bands = bands_of(page);
        Choices choices{.id = "topic", .chosen = topic_, .choose = [this](std::size_t topic) { topic_ = topic; }};
        for (const Topic& topic : topics) {
            choices.labels.push_back(context_.say(fmt::format("help.tab.{}", topic.name)));
        }
        add_choices(page, context_, bands.header.cut_right(560, 16).cut_top(62).inset(0, 6), choices);
        add_heading(page, bands.header, context_.say("title.help"),
                    context_.say(fmt::format("help.about.{}", topics[topic_].name)));
        topics[topic_].add(page, context_, bands.body);

        Button back = return_button(context_);
        if (offers_lesson_) {
            add_button_row(page, context_, bands.footer, {back},
                           {{"lesson",
                             context_.say("help.lesson"),
                             [this] { context_.stage().replace(make_lesson(context_)); },
                             {SDLK_RETURN},
                             Emphasis::Main}});
        } else {
            back.keys.insert(back.keys.end(), {SDLK_RETURN, SDLK_F1});
            back.emphasis = Emphasis::Main;
            add_button_row(page, context_, bands.footer, {back}, {});
        }
    }

private:
    struct Topic {
        const char* name;
        void (*add)(Page&, const Context&, const Rect&);
    };
    static constexpr std::array topics{Topic{"rules", add_rules}, Topic{"scoring", add_scoring},
                                       Topic{"keys", add_keys}, Topic{"techniques", add_techniques}};

    Context& context_;
    bool offers_lesson_;
    std::size_t topic_ = 0;
};

} // namespace

ScenePointer make_help(Context& context, bool offers_lesson) {
    return std::make_unique<Help>(context, offers_lesson);
}

} // namespace twentyfour
