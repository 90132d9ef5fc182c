#include "scenes/journey/journey_art.hpp"

#include "table/backdrop.hpp"
#include "table/card_art.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

/// tools/art/drawing/scenery lays every road through these points.
struct Painting {
    Size size;
    std::array<Point, stops_in_chapter> stops;
};

const Painting& painting_of(bool is_tall) {
    static constexpr Painting wide{
        {1200, 500},
        {{{95, 390}, {235, 340}, {375, 395}, {515, 345}, {655, 385}, {795, 335}, {930, 385}, {1090, 345}}}};
    static constexpr Painting tall{
        {480, 680}, {{{85, 590}, {235, 600}, {385, 545}, {300, 430}, {150, 425}, {80, 300}, {225, 280}, {375, 200}}}};
    return is_tall ? tall : wide;
}

void draw_roller(const Canvas& canvas, const Rect& rod, bool lies) {
    const float thickness = std::min(rod.width, rod.height);
    const Rect whole = lies ? rod.inset(-12, 0) : rod.inset(0, -16);
    canvas.box(whole.moved({0, 3}), {.fill = engine::black.faded(0.4F), .radius = thickness / 2, .blur = 6});
    canvas.box(whole, {.fill = theme::gold, .radius = thickness / 2});
    canvas.box(lies ? rod.inset(-3, 0) : rod.inset(0, -5), {.fill = engine::opaque(0x5c2f18), .radius = 2});
    canvas.box(lies ? rod.row(1, 4) : rod.column(1, 4), {.fill = engine::opaque(0x96562b), .radius = 1});
}

} // namespace

Scenery::Scenery(const Chapter& chapter, const Rect& room, bool is_tall)
    : sprite_(fmt::format("scenery/{}-{}", chapter.scenery, is_tall ? "tall" : "wide")), is_tall_(is_tall) {
    const Size size = painting_of(is_tall).size;
    area_ = room.centered(size * std::min(room.width / size.width, room.height / size.height));
}

float Scenery::scale() const {
    return area_.width / painting_of(is_tall_).size.width;
}

Point Scenery::place_of(int stop) const {
    return area_.origin() + painting_of(is_tall_).stops.at(stop - 1) * scale();
}

void Scenery::draw(const Canvas& canvas) const {
    if (canvas.faded(0.999F).prepare_sprite(sprite_, area_.size())) {
        canvas.sprite(sprite_, area_);
    } else {
        canvas.box(area_, {.fill = engine::opaque(0xefe0b8)});
    }
}

void Scenery::draw_mounted(const Canvas& canvas) const {
    const float thickness = is_tall_ ? 12 : 18;
    canvas.box(area_.moved({0, 8}), {.fill = engine::black.faded(0.4F), .radius = 4, .blur = 16, .is_hollow = true});
    draw(canvas);
    Rect frame = is_tall_ ? area_.inset(0, 2 - thickness) : area_.inset(2 - thickness, 0);
    draw_roller(canvas, is_tall_ ? frame.cut_top(thickness) : frame.cut_left(thickness), is_tall_);
    draw_roller(canvas, is_tall_ ? frame.cut_bottom(thickness) : frame.cut_right(thickness), is_tall_);
}

void draw_stop_stars(const Canvas& canvas, const Rect& area, int earned) {
    canvas.box(area, {.fill = theme::ink.faded(0.92F), .radius = area.height / 2});
    for (int star = 0; star < stars_of_a_stop; ++star) {
        canvas.sprite("icons/star", area.inset(area.height * 0.24F, 2).column(star, stars_of_a_stop).square(),
                      star < earned ? theme::bright_gold : theme::quiet.faded(0.3F));
    }
}

void add_face_off(Page& page, const Context& context, const Rect& area, int chapter, Mood mood,
                  std::string_view words) {
    const Rect room = area.at_most({860, 480});
    add_box(page, room, theme::framed_panel);
    const auto [faces, prize, line] = rows(room.inset(16), 8, Share{}, 48, 64);
    const auto [own, between, rival] = columns(faces, 8, Share{}, faces.width / 7, Share{});
    const Avatar face = context.course().chapter(chapter).rival();
    page.group(0.999F, {}, [&, left = own.at_most({260, 260}).square(), right = rival.at_most({260, 260}).square()] {
        add_sprite(page, avatar_sprite(context.preferences().avatar), left);
        add_sprite(page, avatar_sprite(face, mood), right);
    });
    add_sprite(page, "icons/bolt", between.square(), theme::gold);
    const Grid steps = Grid::packed(prize, Rival::points_to_win + 2, {44, 44}, 8);
    page.add([steps](const Canvas& canvas) {
        for (int point = 0; point < Rival::points_to_win; ++point) {
            draw_outcome_mark(canvas, steps[point], Outcome::Right);
        }
        canvas.sprite("icons/right", steps[Rival::points_to_win].inset(8), theme::ivory);
        canvas.sprite("icons/crown", steps[Rival::points_to_win + 1], theme::gold);
    });
    add_paragraph(page, words, line, theme::large.centered());
}

void draw_treasure(const Canvas& canvas, const Rect& area, const Treasure& treasure) {
    const Rect square = area.square();
    if (const auto* avatar = std::get_if<Avatar>(&treasure)) {
        canvas.sprite(avatar_sprite(*avatar), square);
    } else if (const auto* back = std::get_if<CardBack>(&treasure)) {
        canvas.sprite(back_sprite(*back), square.centered({square.height / card_proportion, square.height}));
    } else {
        const std::array<Color, 3>& colours = colours_of(std::get<Cloth>(treasure));
        canvas.box(square, {colours[0], colours[1], square.width * 0.12F, theme::gold, 2});
        for (int corner = 0; corner < 4; ++corner) {
            const Rect quarter = Grid{square.inset(square.width * 0.16F), 4, 2, square.width * 0.16F}[corner];
            canvas.sprite(suit_sprite(all_suits[corner]), quarter, theme::ivory.faded(0.3F));
        }
    }
}

std::string display_name(const Treasure& treasure, const Context& context) {
    for (const Chapter& chapter : context.course().chapters) {
        if (treasure == Treasure(chapter.rival())) {
            return context.in_words(chapter.stops.back().name);
        }
    }
    return context.say(
        fmt::format("{}.{}", std::holds_alternative<Avatar>(treasure) ? "opponent" : "treasure", name_of(treasure)));
}

} // namespace twentyfour
