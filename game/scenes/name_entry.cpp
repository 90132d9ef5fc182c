#include "records/records.hpp"
#include "scenes/pending.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/card_art.hpp"
#include "table/card_table.hpp"
#include "ui/basics.hpp"
#include "ui/button_row.hpp"
#include "ui/lists.hpp"
#include "ui/screen.hpp"
#include "ui/text_field.hpp"
#include "words/records_wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

using Next = std::function<ScenePointer(const Nickname&)>;

class NameEntry final : public engine::Scene {
public:
    NameEntry(Context& context, Next next)
        : context_(context), next_(std::move(next)), editor_(context.settings().last_nickname.text()) {
        earlier_.expect(context.records().ask(&Store::recent_players, most_earlier));
    }

    bool handle(const engine::Event& event) override {
        if (std::holds_alternative<engine::TextInput>(event)) {
            context_.drop_focus();
        }
        return editor_.handle(event);
    }

    void update() override { earlier_.update(); }

    void lay_out(Page& page) override {
        CardTable::prepare(page, TableLayout(page, TableLayout::Header::OneRow).places(standard_cards));
        const std::variant<Nickname, NicknameFault> typed = Nickname::parse(editor_.text());
        Rect room = inside_margins(page);
        const ButtonRow buttons(page, room, 10, {return_button(context_)},
                                {{.id = "start",
                                  .label = context_.say("name.start"),
                                  .action = [this, typed] { start(std::get<Nickname>(typed)); },
                                  .keys = {SDLK_RETURN},
                                  .emphasis = Emphasis::Main,
                                  .enabled = std::holds_alternative<Nickname>(typed),
                                  // Enter, Enter is the quick way from the title to the cards.
                                  .takes_doubled_key = true}});
        const bool has_earlier = earlier_ && !earlier_->empty();
        const float question_height = 300;
        const auto [question, earlier] =
            page.is_low() ? columns(room, 24, Share{}, Share{has_earlier ? 1.F : 0})
                          : rows(room, 20, question_height, has_earlier ? (page.is_wide() ? 230 : 380) : 0);
        add_question(page, question.at_most({680, question_height}), std::get_if<NicknameFault>(&typed));
        if (has_earlier) {
            add_earlier_names(page, earlier.at_most({920, page.is_low() ? question_height : earlier.height}));
        }
        buttons.add_to(page, context_);
    }

private:
    static constexpr int most_earlier = 9;

    void add_question(Page& page, const Rect& area, const NicknameFault* fault) {
        const auto [suits, heading, divider, field, advice] = rows(area, 8, 28, 68, Share{}, 88, 52);
        const Grid ornaments{suits.centered({190, suits.height}), all_suits.size(), all_suits.size()};
        for (int suit = 0; suit < ornaments.count; ++suit) {
            add_sprite(page, suit_sprite(all_suits[suit]), ornaments[suit], theme::gold.faded(0.7F));
        }
        add_label(page, context_.say("name.heading"), heading, theme::heading.centered());
        add_sprite(page, "divider", Rect(divider).cut_top(20), theme::gold.faded(0.7F));
        add_text_field(page, context_, field, {"nickname", context_.say("name.anonymous")}, editor_);
        if (fault != nullptr) {
            add_warning(page, describe(*fault, context_.messages()), advice);
        } else {
            add_pill(page, context_.say("name.advice", {{"limit", Nickname::max_length}}), advice,
                     theme::note.centered(), theme::night.faded(0.55F));
        }
    }

    void add_earlier_names(Page& page, Rect area) {
        add_label(page, context_.say("name.earlier"), area.cut_top(30, 12), theme::body.centered());
        const int count = static_cast<int>(earlier_->size());
        const int across = page.is_wide() ? 3 : 2;
        const float height = Grid::height_of(count, across, page.target(), theme::small_gap);
        add_scrolling(page, position_, area, height, [&](Rect content) {
            const Grid grid{content.cut_top(height), count, across, theme::small_gap};
            for (int index = 0; index < count; ++index) {
                const Nickname& player = (*earlier_)[index];
                add_button(page, context_, grid.balanced(index),
                           {fmt::format("earlier.{}", index), display_name(player, context_.messages()),
                            [this, player] { start(player); }});
            }
        });
    }

    void start(const Nickname& player) {
        context_.change_settings([&](Settings& settings) { settings.last_nickname = player; });
        context_.stage().replace(next_(player));
    }

    Context& context_;
    Next next_;
    engine::LineEditor editor_;
    Lookup<std::vector<Nickname>> earlier_;
    ScrollPosition position_;
};

} // namespace

ScenePointer make_name_entry(Context& context, Next next) {
    if (context.given_name()) {
        return next(*context.given_name());
    }
    return std::make_unique<NameEntry>(context, std::move(next));
}

} // namespace twentyfour
