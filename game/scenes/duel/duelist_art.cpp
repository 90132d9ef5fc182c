#include "scenes/duel/duelist_art.hpp"

#include "table/avatars.hpp"
#include "ui/basics.hpp"
#include "ui/button.hpp"

namespace twentyfour {

std::string portrait_sprite(duel::Opponent opponent) {
    constexpr std::array sprites{"courts/jack-clubs", "courts/queen-hearts", "courts/king-spades"};
    return sprites.at(static_cast<std::size_t>(opponent));
}

void add_portrait(Page& page, const Rect& area, Seat seat, const Duelist& duelist) {
    const std::optional<Avatar> avatar = duelist.computer ? face_of(*duelist.computer) : duelist.avatar;
    page.add([=, mood = duelist.mood](const Canvas& canvas) {
        const float radius = area.width * 0.2F;
        canvas.box(area.moved({0, 5}), {.fill = engine::black.faded(0.35F), .radius = radius, .blur = 10});
        canvas.box(area, colours_of(seat, radius));
        if (avatar) {
            canvas.sprite(avatar_sprite(*avatar, mood), area.inset(area.width * 0.08F));
        } else {
            canvas.sprite("icons/person", area.inset(area.width * 0.2F), theme::ivory);
        }
    });
}

void add_duelist(Page& page, const Context& context, Rect area, Seat seat, const Duelist& duelist,
                 float largest_portrait) {
    if (duelist.rating) {
        add_label(page, context.say("duel.rating", {{"rating", score_text(*duelist.rating)}}), area.cut_bottom(24),
                  theme::note.centered());
    }
    add_paragraph(page, duelist.name, area.cut_bottom(52, 6), theme::large.centered());
    add_portrait(page, area.at_most({largest_portrait, largest_portrait}).square(), seat, duelist);
}

void draw_buzzer(const Canvas& canvas, const Rect& area, Seat seat, std::string_view label, const ControlState& state) {
    const float radius = area.width / 2;
    canvas.box(area.moved({0, 8}), {.fill = engine::black.faded(0.45F), .radius = radius, .blur = 14});
    canvas.faded(state.hover).box(area.inset(-3), {.fill = theme::gold, .radius = radius, .blur = 18});
    canvas.box(area, {theme::bright_gold, engine::opaque(0x9a6d1c), radius});
    canvas.box(area.inset(8), {.fill = theme::night, .radius = radius - 8});
    const Rect dome = area.inset(12);
    BoxStyle face = colours_of(seat, radius - 12);
    face.border_width = 0;
    canvas.box(dome, {.fill = engine::mix(face.fill, engine::black, 0.55F), .radius = face.radius});
    const Canvas top = canvas.moved({0, state.pressed ? -1.F : -8.F});
    top.box(dome, face);
    top.box(dome.inset(7), {engine::white.faded(0.2F), engine::white.faded(0.01F), face.radius - 7});
    top.text(label, dome, theme::figure(area.inset(area.height * 0.29F), theme::bright_ivory).centered());
    draw_focus_ring(canvas, area, radius, state);
}

} // namespace twentyfour
