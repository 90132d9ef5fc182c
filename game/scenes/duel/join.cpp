#include "scenes/duel/duel_scenes.hpp"
#include "scenes/duel/field_pair.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/waiting.hpp"
#include "ui/basics.hpp"
#include "ui/button.hpp"

namespace twentyfour {
namespace {

class Join final : public engine::Scene {
public:
    Join(Context& context, Nickname player, Notes notes)
        : context_(context), player_(std::move(player)), fields_(context, notes["address"], notes["code"]) {
        // The address stays the same from day to day, and the code does not.
        fields_.select(fields_.text(AddressField).empty() ? AddressField : CodeField);
    }

    bool handle(const engine::Event& event) override {
        const bool used = fields_.handle(event);
        if (used) {
            fault_.clear();
        }
        return used;
    }

    void lay_out(Page& page) override {
        Bands bands = bands_of(page);
        add_heading(page, bands.header, context_.say("duels.join"), context_.say("join.about"));
        Rect rest = bands.body.centered({880, 470});
        add_fields(page, rest.cut_top(290, 22));
        add_server_choices(page, rest);
        add_button_row(page, context_, bands.footer, {return_button(context_)}, {});
    }

private:
    enum Field : std::size_t { AddressField, CodeField };

    void add_fields(Page& page, const Rect& area) {
        add_box(page, area, theme::framed_panel);
        Rect rest = area.inset(32, 26);
        Rect address = rest.cut_top(118, 10);
        Rect code = address.cut_right(230, 20);
        add_label(page, context_.say("room.address"), address.cut_top(30, 8), theme::strong.sized(20));
        fields_.lay_out(page, address, AddressField, "address", context_.say("join.address_example"));
        add_label(page, context_.say("room.code"), code.cut_top(30, 8), theme::strong.sized(20));
        fields_.lay_out(page, code, CodeField, "code", context_.say("join.code_example"));
        add_button(page, context_, rest.cut_bottom(64, 10).centered({360, 64}),
                   {"enter", context_.say("join.enter"), [this] { enter_room(); }, {SDLK_RETURN}, Emphasis::Main});
        if (!fault_.empty()) {
            add_warning(page, fault_, rest);
        }
    }

    void add_server_choices(Page& page, const Rect& area) {
        add_box(page, area);
        Rect rest = area.inset(32, 22);
        const Rect row = rest.cut_bottom(60, 12);
        add_label(page, context_.say("join.no_code"), rest, theme::body.colored(theme::quiet).centered());
        add_button(page, context_, row.column(0, 2, 20),
                   {.id = "quick",
                    .label = context_.say("join.quick"),
                    .action = [this] { connect(duel::QuickMatch{}); },
                    .keys = {SDLK_F2},
                    .icon = "bolt"});
        add_button(page, context_, row.column(1, 2, 20),
                   {.id = "open",
                    .label = context_.say("join.open"),
                    .action = [this] { connect(duel::OpenRoom{}); },
                    .keys = {SDLK_F3},
                    .icon = "home"});
    }

    void enter_room() {
        const std::optional<std::string> code = net::parse_room_code(fields_.text(CodeField));
        if (code) {
            context_.records().save_note("code", *code);
        } else if (net::parse_address(fields_.text(AddressField))) {
            refuse(CodeField, "join.bad_code");
            return;
        }
        connect(duel::JoinRoom{code.value_or("")});
    }

    void connect(const net::Session::Request& request) {
        const std::optional<net::Address> address = net::parse_address(fields_.text(AddressField));
        if (!address) {
            refuse(AddressField, "join.bad_address");
            return;
        }
        fault_.clear();
        fields_.select(CodeField);
        context_.records().save_note("address", to_text(*address));
        context_.stage().push(make_visit(context_, player_, address, request));
    }

    void refuse(Field field, std::string_view key) {
        fault_ = context_.say(key);
        fields_.select(field);
        context_.play("fault");
    }

    Context& context_;
    Nickname player_;
    FieldPair fields_;
    std::string fault_;
};

} // namespace

ScenePointer make_join(Context& context, const Nickname& player) {
    return make_with_notes(
        context, [&context, player](Notes notes) { return std::make_unique<Join>(context, player, std::move(notes)); });
}

} // namespace twentyfour
