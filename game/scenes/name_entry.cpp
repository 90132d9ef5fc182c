#include "records/records.hpp"
#include "scenes/pending.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/card_art.hpp"
#include "table/card_table.hpp"
#include "ui/basics.hpp"
#include "ui/button.hpp"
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
        earlier_.expect(context.records().ask(&Store::recent_players, columns * rows));
    }

    bool handle(const engine::Event& event) override {
        if (std::holds_alternative<engine::TextInput>(event)) {
            context_.drop_focus();
        }
        return editor_.handle(event);
    }

    void update() override { earlier_.update(); }

    void lay_out(Page& page) override {
        CardTable::prepare(page);
        const bool has_earlier = earlier_ && !earlier_->empty();
        Rect rest = page.area().centered({680, 540}).moved({0, has_earlier ? -30.F : 60.F});
        for (int suit = 0; suit < std::ssize(all_suits); ++suit) {
            add_sprite(page, suit_sprite(all_suits[suit]),
                       Rect::around({rest.center().x, rest.y - 18}, {190, 28}).column(suit, 4),
                       theme::gold.faded(0.7F));
        }
        add_label(page, context_.say("name.heading"), rest.cut_top(76), theme::heading.centered());
        add_sprite(page, "divider", rest.cut_top(20, 34), theme::gold.faded(0.7F));
        add_text_field(page, context_, rest.cut_top(88, 16), {"nickname", context_.say("name.anonymous")}, editor_);

        const std::variant<Nickname, NicknameFault> typed = Nickname::parse(editor_.text());
        const auto* nickname = std::get_if<Nickname>(&typed);
        if (nickname == nullptr) {
            add_warning(page, describe(std::get<NicknameFault>(typed), context_.messages()), rest.cut_top(36, 36));
        } else {
            add_pill(page, context_.say("name.advice", {{"limit", Nickname::max_length}}), rest.cut_top(36, 36),
                     theme::note.centered(), theme::night.faded(0.55F));
        }
        if (has_earlier) {
            add_earlier_names(page, rest.inset(-120, 0));
        }
        add_button_row(page, context_, bands_of(page).footer, {return_button(context_)},
                       {{.id = "start",
                         .label = context_.say("name.start"),
                         .action = [this, typed] { start(std::get<Nickname>(typed)); },
                         .keys = {SDLK_RETURN},
                         .emphasis = Emphasis::Main,
                         .enabled = nickname != nullptr,
                         // Enter, Enter is the quick way from the title to the cards.
                         .takes_doubled_key = true}});
    }

private:
    static constexpr int columns = 3;
    static constexpr int rows = 3;

    void add_earlier_names(Page& page, Rect area) {
        add_label(page, context_.say("name.earlier"), area.cut_top(30, 12), theme::body.centered());
        const int count = static_cast<int>(earlier_->size());
        for (int index = 0; index < count; ++index) {
            const Nickname& player = (*earlier_)[index];
            const int in_row = std::min(count - index / columns * columns, columns);
            Rect place = area.row(index / columns, rows, 12).column(index % columns, columns, theme::gap);
            place.x += static_cast<float>(columns - in_row) * (place.width + theme::gap) / 2;
            add_button(page, context_, place,
                       {fmt::format("earlier.{}", index), display_name(player, context_.messages()),
                        [this, player] { start(player); }});
        }
    }

    void start(const Nickname& player) {
        context_.change_settings([&](Settings& settings) { settings.last_nickname = player; });
        context_.stage().replace(next_(player));
    }

    Context& context_;
    Next next_;
    engine::LineEditor editor_;
    Lookup<std::vector<Nickname>> earlier_;
};

} // namespace

ScenePointer make_name_entry(Context& context, Next next) {
    if (context.given_name()) {
        return next(*context.given_name());
    }
    return std::make_unique<NameEntry>(context, std::move(next));
}

} // namespace twentyfour
