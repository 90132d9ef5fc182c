#include "ui/menu_cards.hpp"

#include "ui/basics.hpp"
#include "ui/button.hpp"
#include "ui/lists.hpp"

namespace twentyfour {
namespace {

constexpr TextStyle card_title = theme::banner.colored(theme::ink);
constexpr TextStyle card_about = theme::body.colored(theme::ink);
constexpr TextStyle card_detail = theme::note.colored(engine::opaque(0x6b5526));
constexpr float lying_title_height = 34;

/// Where things go on a card.
struct CardFace {
    Rect picture;
    std::vector<Caption> captions;
    std::optional<Rect> start;
};

void draw_emblem(const Canvas& canvas, const Rect& area, std::string_view icon) {
    canvas.box(area, {theme::lacquer, theme::deep_lacquer, area.width / 2, theme::gold, area.width / 32});
    canvas.sprite(icon, area.inset(area.width * 0.23F), theme::bright_gold);
}

CardFace standing_face(Page& page, const Ui& ui, const Rect& area, const MenuCard& card, bool is_main) {
    const bool has_portrait = !card.portrait.empty();
    const auto [picture, title, about, detail, start] =
        rows(area.inset(std::min(area.width * 0.1F, 26.F), 28), 6, Share{has_portrait ? 7.F : 4.F}, 48,
             Share{has_portrait ? 2.F : 3.6F}, Share{has_portrait ? 1.F : 2.8F}, page.target());
    const TextStyle button = theme::strong.colored(is_main ? theme::umber : theme::ivory);
    return {has_portrait ? picture : picture.at_most({128, 128}).square(),
            {page.line(card.title, title, card_title.centered()),
             page.paragraph(card.about, about, card_about.centered()),
             page.paragraph(card.detail, detail, card_detail.centered()),
             page.line(ui.say("name.start"), start.inset(14, 0).moved({0, -2}),
                       page.shows_keys() ? button : button.centered())},
            start};
}

std::array<Rect, 2> picture_and_words(const Rect& area) {
    return columns(area.inset(18, 14), theme::gap, 72, Share{});
}

float lying_height(const Page& page, const MenuCard& card, float width) {
    const float words = picture_and_words({.width = width})[1].width;
    const float detail = height_of(page, card.detail, words, card_detail);
    return 26 + lying_title_height + height_of(page, card.about, words, theme::note) + (detail > 0 ? detail + 12 : 0);
}

CardFace lying_face(Page& page, const Rect& area, const MenuCard& card) {
    const auto [picture, words] = picture_and_words(area);
    const auto [title, about, detail] =
        rows(words, 7, lying_title_height - 4, height_of(page, card.about, words.width, theme::note),
             height_of(page, card.detail, words.width, card_detail));
    return {card.portrait.empty() ? picture.square() : picture,
            {page.line(card.title, title, theme::title.colored(theme::ink)),
             page.paragraph(card.about, about, theme::note.colored(theme::ink)),
             page.paragraph(card.detail, detail, card_detail)}};
}

Grid lying_grid(const Page& page, const Rect& area, const std::vector<MenuCard>& cards) {
    Grid grid{area, static_cast<int>(cards.size()), std::min(Grid::columns_in(area.width, 380, 10), 2),
              page.is_wide() ? theme::gap : 10};
    float row_height = std::min(grid[0].height, page.is_wide() ? 170.F : 150.F);
    for (const MenuCard& card : cards) {
        row_height = std::max(row_height, lying_height(page, card, grid[0].width));
    }
    grid.area.height = Grid::height_of(grid.count, grid.columns, row_height, grid.gap);
    return grid;
}

void draw_stock(const Canvas& canvas, const Rect& area, bool stands, bool is_gold, const ControlState& state) {
    const float blur = stands ? 18 : 6;
    canvas.box(area.moved({0, blur / 2}),
               {.fill = engine::black.faded(0.4F), .radius = 22, .blur = blur, .is_hollow = true});
    canvas.faded(state.hover).box(area.inset(-3), {.fill = theme::gold, .radius = 24, .blur = blur, .is_hollow = true});
    canvas.box(area, is_gold ? BoxStyle{engine::opaque(0xfff1c4), theme::bright_gold, 22}
                             : BoxStyle{theme::bright_ivory, theme::deep_ivory, 22});
    if (state.pressed && !stands) {
        canvas.box(area, {.fill = theme::umber.faded(0.14F), .radius = 22});
    }
    canvas.box(area.inset(stands ? 9 : 6), {.radius = 15, .border = theme::deep_gold, .border_width = 1.5F});
    draw_focus_ring(canvas, area.inset(-2), 24, state);
}

void draw_start(const Canvas& canvas, const Rect& area, const std::string& key, bool is_main) {
    draw_button_plate(canvas, area, is_main ? Emphasis::Main : Emphasis::Plain, {});
    if (!key.empty()) {
        draw_keycap(canvas, area.inset(10, 12).moved({0, -2}).cut_right(key.size() > 1 ? 52 : 28), key,
                    is_main ? theme::umber : theme::ivory);
    }
}

void add_card(Page& page, Ui& ui, const Rect& area, const MenuCard& card, bool is_main, bool stands) {
    const CardFace face = stands ? standing_face(page, ui, area, card, is_main) : lying_face(page, area, card);
    const auto paint = [=, icon = "icons/" + card.icon, portrait = card.portrait, rise = stands ? ui.motion() : 0,
                        is_wide = page.is_wide(), key = page.shows_keys() ? key_label(card.keys.front()) : ""](
                           const Canvas& still, const ControlState& state) {
        const Canvas canvas = still.moved({0, (state.pressed ? -3 : -10) * state.hover * rise});
        draw_stock(canvas, area, stands, is_main && !stands, state);
        portrait.empty() ? draw_emblem(canvas, face.picture, icon) : canvas.sprite(portrait, face.picture);
        if (face.start) {
            draw_start(canvas, *face.start, key, is_main);
        } else if (is_wide && !key.empty()) {
            draw_keycap(canvas, area.inset(18, 16).cut_top(26).cut_right(key.size() > 1 ? 52 : 28), key, theme::ink);
        }
        for (const Caption& caption : face.captions) {
            canvas.caption(caption);
        }
    };
    page.add({.id = card.id, .bounds = area, .activate = ui.with_click(card.action), .shortcuts = card.keys}, paint);
}

} // namespace

void add_menu_cards(Page& page, Ui& ui, ScrollPosition& position, const Rect& area, std::vector<MenuCard> cards,
                    Seconds age) {
    const int count = static_cast<int>(cards.size());
    Grid grid{area.inset(0, 8), count, count, theme::gap};
    // More would be too narrow to read.
    const bool stands = page.is_wide() && count <= 4;
    if (!stands) {
        grid = lying_grid(page, area, cards);
    }
    // To see every choice at once matters more than the small print.
    if (grid.area.height > area.height + 1) {
        for (MenuCard& card : cards) {
            card.about = card.is_detail_news ? card.detail : card.about;
            card.detail.clear();
        }
        grid = lying_grid(page, area, cards);
    }
    add_scrolling(page, position, area, grid.area.height, [&](const Rect& content) {
        for (int index = 0; index < count; ++index) {
            const float shown = engine::ease_out(engine::progress(age - 0.06 * index, 0.35));
            const Rect place = grid.balanced(index).moved(content.origin() - area.origin());
            page.group(shown, {0, 40 * (1 - shown) * ui.motion()},
                       [&] { add_card(page, ui, place, cards[index], index == 0, stands); });
        }
    });
}

} // namespace twentyfour
