#include "records/records.hpp"
#include "scenes/duel/departure.hpp"
#include "scenes/duel/duel_scenes.hpp"
#include "scenes/waiting.hpp"
#include "table/card_art.hpp"
#include "ui/basics.hpp"
#include "ui/button.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace twentyfour {
namespace {

using Stage = net::Session::Stage;

class WaitingRoom final : public engine::Scene {
public:
    WaitingRoom(Context& context, MatchPointer match) : context_(context), match_(std::move(match)) {}

    void update() override {
        match_->update();
        if (const auto trouble = match_->trouble()) {
            context_.stage().replace(make_trouble(context_, context_.say("trouble.heading"), *trouble));
        } else if (match_->session()->stage() == Stage::Playing) {
            context_.play("hint");
            context_.stage().replace(make_duel(context_, match_));
        }
    }

    void lay_out(Page& page) override {
        const net::Session& session = *match_->session();
        Bands bands = bands_of(page);
        if (const std::optional<std::string>& code = session.heard().room_code) {
            add_heading(page, bands.header, context_.say("room.heading"), context_.say("room.about"));
            add_waiting(page, bands.body.cut_bottom(84, 8), context_.say("room.waiting"));
            add_invitation(page, bands.body.centered({880, 410}), *code, session.addresses());
        } else {
            Rect rest = page.area().centered({880, 400});
            add_fan(page, rest.cut_top(270, 30));
            add_waiting(page, rest,
                        context_.say(session.stage() == Stage::Waiting ? "room.searching" : "room.connecting"));
        }
        add_button_row(page, context_, bands.footer, {departure_.button()}, {});
        departure_.lay_out(page);
    }

private:
    void add_invitation(Page& page, const Rect& area, const std::string& code,
                        const std::vector<net::Address>& addresses) const {
        add_box(page, area, theme::framed_panel);
        Rect rest = area.inset(32, 20);
        add_label(page, context_.say("room.address"), rest.cut_top(28), theme::note.sized(20).centered());
        add_label(page, to_text(addresses.front()), rest.cut_top(66), theme::title.sized(52).centered());
        std::vector<std::string> others;
        for (const net::Address& address :
             std::span(addresses).first(std::min<std::size_t>(addresses.size(), 4)).subspan(1)) {
            others.push_back(to_text(address));
        }
        const Rect small_print = rest.cut_top(24, 6);
        if (!others.empty()) {
            add_label(page,
                      context_.say("room.other_addresses", {{"addresses", fmt::to_string(fmt::join(others, " · "))}}),
                      small_print, theme::note.sized(17).centered());
        }
        add_sprite(page, "divider", rest.cut_top(16, 14), theme::gold.faded(0.6F));
        add_label(page, context_.say("room.code"), rest.cut_top(28, 14), theme::note.sized(20).centered());
        add_code(page, rest.cut_top(156), code);
    }

    /// Each digit is dealt on a card of its own, to be read from across a room.
    void add_code(Page& page, const Rect& area, const std::string& code) const {
        const int count = static_cast<int>(std::min(code.size(), duel::room_code_length));
        const Rect row = area.centered({128 * static_cast<float>(count) - 16, area.height});
        page.add({.id = "code", .bounds = row, .description = code, .enabled = false},
                 [=, age = context_.now() - opened_at_, motion = context_.motion()](const Canvas& whole,
                                                                                    const ControlState& /*state*/) {
                     for (int index = 0; index < count; ++index) {
                         const float shown = engine::ease_out(engine::progress(age - 0.07 * index, 0.3));
                         const Canvas canvas = whole.faded(shown).moved({0, -30 * (1 - shown) * motion});
                         const Rect card = row.column(index, count, 16);
                         canvas.box(card.moved({0, 6}), {.fill = engine::black.faded(0.4F), .radius = 14, .blur = 10});
                         canvas.box(card, {theme::bright_ivory, theme::deep_ivory, 14});
                         canvas.box(card.inset(7), {.radius = 9, .border = theme::deep_gold, .border_width = 1.5F});
                         canvas.text(
                             code.substr(index, 1), card,
                             theme::title.sized(96).colored(index % 2 == 0 ? theme::ink : theme::vermilion).centered());
                     }
                 });
    }

    static void add_fan(Page& page, const Rect& area) {
        page.add([=](const Canvas& canvas) {
            for (const float place : {-1.5F, -0.5F, 0.5F, 1.5F}) {
                canvas.image(card_back(canvas, 160, 10 * place), area.center() + Point{84 * place, 9 * place * place});
            }
        });
    }

    /// Under the words, the four suits light up in turn. They move in steps, so that a long wait costs little.
    void add_waiting(Page& page, Rect area, std::string_view text) const {
        add_label(page, text, area.cut_top(42, 8), theme::title.sized(26).centered());
        const int lit = static_cast<int>(context_.now() * 2 * context_.motion()) % 4;
        for (int index = 0; index < 4; ++index) {
            add_sprite(page, suit_sprite(all_suits[index]), area.centered({150, 24}).column(index, 4, 18),
                       index == lit ? theme::gold : theme::quiet.faded(0.3F));
        }
    }

    Context& context_;
    MatchPointer match_;
    Departure departure_{context_, *match_};
    Seconds opened_at_ = context_.now();
};

} // namespace

ScenePointer make_visit(Context& context, const Nickname& player, const std::optional<net::Address>& address,
                        const net::Session::Request& request) {
    return make_when_ready(context, context.records().ask_latest(&Store::token, player, server_name(address)),
                           [=, &context](const Reading<std::optional<std::string>>& token) -> ScenePointer {
                               return std::make_unique<WaitingRoom>(
                                   context, std::make_shared<Match>(context, player, token, address, request));
                           });
}

} // namespace twentyfour
