#include "table/podium.hpp"

#include "records/entries.hpp"
#include "ui/basics.hpp"

namespace twentyfour {
namespace {

using engine::ease_out;
using engine::progress;

constexpr int podium_places = 3;

struct Metal {
    const char* medal;
    Color color;
    int column;
    float height;
    Seconds cue;
};
constexpr std::array<Metal, podium_places> metals{{{"medals/gold", theme::gold, 1, 0.56F, 0.2},
                                                   {"medals/silver", engine::opaque(0xd0d7de), 0, 0.44F, 0.1},
                                                   {"medals/bronze", engine::opaque(0xd59563), 2, 0.35F, 0}}};

/// Being the only one to play is not enough.
bool has_medal(const Hero& hero) {
    return hero.score > 0;
}

float climbed(const Ui& ui, Seconds age) {
    return ui.motion() > 0 ? engine::ease_in_out(progress(age - 0.8, 0.7)) : 1;
}

std::string counted_up(const Ui& ui, int score, Seconds age) {
    const float share = ui.motion() > 0 ? ease_out(progress(age, 0.8)) : 1;
    return score_text(engine::nearest(static_cast<float>(score) * share));
}

void add_new_best(Page& page, const Ui& ui, const Rect& area, engine::Align align) {
    add_pill(page, ui.say("board.new_best"), area, {engine::Typeface::Bold, 16, theme::bright_ivory, align},
             theme::vermilion);
}

void add_block(Page& page, const Rect& block, const Metal& metal, float risen, bool is_own) {
    page.add([=](const Canvas& canvas) {
        const Canvas rising = canvas.clipped(block.inset(0, -1)).moved({0, block.height * (1 - risen)});
        rising.box(block, {engine::mix(theme::night, metal.color, 0.16F).faded(0.9F), theme::night.faded(0.55F), 12,
                           metal.color.faded(is_own ? 1 : 0.25F), is_own ? 2.5F : 1});
        rising.box(Rect(block).cut_top(10), {.fill = metal.color, .radius = 5});
    });
}

void add_winner(Page& page, const Ui& ui, const Rect& block, const Hero& hero, Seconds age) {
    const Metal& metal = metals[hero.rank - 1];
    const Rect name{block.x - 2, block.y - 62, block.width + 4, 58};
    const Rect medal = Rect::around({block.center().x, name.y - (hero.rank == 1 ? 80 : 68)},
                                    Size{120, 160} * (hero.rank == 1 ? 1 : 0.85F));
    const float shown = ease_out(progress(age - metal.cue - 0.3, 0.3));
    const float drop = hero.climbs_from ? (1 - climbed(ui, age)) * (block.height - 10) : -30 * (1 - shown);
    page.group(shown, {0, drop * ui.motion()}, [&] {
        if (has_medal(hero) && (hero.rank == 1 || hero.is_own)) {
            add_box(page, medal.moved({0, medal.height * 0.14F}).centered({medal.width, medal.width}),
                    {.fill = theme::gold.faded(0.45F), .radius = 60, .blur = 36});
        }
        if (has_medal(hero)) {
            add_sprite(page, metal.medal, medal);
        }
        add_paragraph(page, hero.name, name,
                      theme::strong.sized(27).colored(hero.is_own ? theme::bright_gold : theme::ivory).centered());
    });
    page.group(hero.climbs_from ? progress(age - 1.3, 0.3) : shown, {}, [&] {
        Rect face = block.inset(10, 26);
        add_label(page, counted_up(ui, hero.score, age - (hero.climbs_from ? 1.3 : 0.3)), face.cut_top(62),
                  theme::title.sized(56).centered());
        add_label(page, hero.detail, face.cut_top(28, 12), theme::note.centered());
        if (hero.climbs_from) {
            add_new_best(page, ui, face.cut_top(28), engine::Align::Center);
        }
    });
}

void add_row(Page& page, const Ui& ui, const Rect& area, const Hero& hero, Seconds age) {
    const Color main = hero.is_own ? theme::umber : theme::ivory;
    const Color minor = hero.is_own ? theme::umber : theme::quiet;
    add_box(page, area, hero.is_own ? theme::gold_panel : theme::panel);
    Rect rest = area.inset(14, 0);
    add_label(page, std::to_string(hero.rank), rest.cut_left(48, 10), theme::strong.colored(minor).centered());
    add_label(page, counted_up(ui, hero.score, age), rest.cut_right(84).inset(6, 0),
              theme::title.colored(main).right());
    add_label(page, hero.detail, rest.cut_right(88, 8), theme::note.colored(minor).right());
    if (hero.climbs_from) {
        // Astride the row's top edge, where it takes no room from a long name.
        add_new_best(page, ui, Rect(area).inset(16, -13).cut_top(24), engine::Align::Right);
    }
    add_label(page, hero.name, rest, theme::strong.sized(25).colored(main));
}

void add_rows(Page& page, const Ui& ui, const Rect& area, const std::vector<Hero>& heroes, Seconds age) {
    constexpr float gap = 9;
    const int count = std::max(static_cast<int>(heroes.size()), board_size) - podium_places;
    const float pitch = (area.height + gap) / static_cast<float>(count);
    const auto climber = std::ranges::find_if(heroes, [](const Hero& hero) { return hero.climbs_from.has_value(); });
    const float to_climb = 1 - climbed(ui, age);

    const auto add_place = [&](int row) {
        const std::size_t index = row + podium_places;
        const Seconds row_age = age - 0.1 - 0.05 * row;
        const float shown = ease_out(progress(row_age, 0.3));
        float rows_away = 0;
        if (climber != heroes.end() && index < heroes.size()) {
            const int from = std::min(*climber->climbs_from, static_cast<int>(heroes.size()));
            const int rank = static_cast<int>(index) + 1;
            const bool is_overtaken = rank > climber->rank && rank <= from && climber->rank > podium_places;
            rows_away = heroes[index].climbs_from ? static_cast<float>(from - rank) : is_overtaken ? -1 : 0;
        }
        page.group(shown, {70 * (1 - shown) * ui.motion(), rows_away * pitch * to_climb}, [&] {
            const Rect place = area.row(row, count, gap);
            if (index < heroes.size()) {
                add_row(page, ui, place, heroes[index], row_age);
            } else {
                add_box(page, place, {.fill = theme::night.faded(0.3F), .radius = 16});
                add_label(page, std::to_string(index + 1), place.inset(14, 0).cut_left(48),
                          theme::strong.colored(theme::quiet.faded(0.5F)).centered());
            }
        });
    };
    // The climber comes last, to pass in front of the others.
    const int climbing_row = static_cast<int>(climber - heroes.begin()) - podium_places;
    const bool climbs_in_rows = climber != heroes.end() && climbing_row >= 0;
    for (int row = 0; row < count; ++row) {
        if (!climbs_in_rows || row != climbing_row) {
            add_place(row);
        }
    }
    if (climbs_in_rows) {
        add_place(climbing_row);
    }
}

} // namespace

void add_podium(Page& page, const Ui& ui, const Rect& area, const std::vector<Hero>& heroes, Seconds age) {
    Rect rows = area;
    const Rect stand = rows.cut_left(area.width * 0.45F, area.width * 0.035F);
    for (std::size_t place = 0; place < podium_places; ++place) {
        const Metal& metal = metals[place];
        const Rect block = stand.column(metal.column, podium_places, 10).cut_bottom(stand.height * metal.height);
        const float entrance = ease_out(progress(age - metal.cue, 0.45));
        const bool is_taken = place < heroes.size();
        const bool is_won = is_taken && has_medal(heroes[place]);
        page.group((ui.motion() > 0 ? 1 : entrance) * (is_won ? 1 : 0.35F), {}, [&] {
            add_block(page, block, metal, ui.motion() > 0 ? entrance : 1, is_won && heroes[place].is_own);
        });
        if (is_taken) {
            add_winner(page, ui, block, heroes[place], age);
        }
    }
    add_rows(page, ui, rows, heroes, age);
}

} // namespace twentyfour
