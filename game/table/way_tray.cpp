#include "table/way_tray.hpp"

#include "play/setup.hpp"
#include "ui/basics.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

void add_way_place(Page& page, const Rect& area, std::size_t index, std::string text, bool is_found, float glow) {
    if (!page.is_wide()) {
        std::erase(text, ' ');
    }
    add_box(page, area, {theme::night.faded(0.8F), {}, 12, is_found ? theme::gold : theme::quiet.faded(0.3F), 1.5F});
    page.group(glow, {}, [&] { add_box(page, area, {theme::gold.faded(0.25F), {}, 12, theme::bright_gold, 3}); });
    const auto [number, formula] = columns(area.inset(3), 4, area.height - 6, Share{});
    add_box(page, number, {.fill = is_found ? theme::gold : theme::quiet.faded(0.15F), .radius = 9});
    add_label(page, std::to_string(index + 1), number,
              theme::label.colored(is_found ? theme::umber : theme::ivory).centered());
    add_label(page, text, formula, (is_found ? theme::strong.colored(theme::bright_gold) : theme::body).centered());
}

} // namespace

void add_way_tray(Page& page, const Ui& ui, const Rect& area, const WayHunt& ways, event::WayGiven latest, Seconds age,
                  bool shows_missing) {
    constexpr float gap = 4;
    const int across = page.is_wide() ? 3 : 2;
    const int count = static_cast<int>(ways.size());
    const float height = Grid{area, most_ways, across, gap}[0].height;
    const Grid grid{area.centered({area.width, Grid::height_of(count, across, height, gap)}), count, across, gap};
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const bool is_found = index < ways.found().size();
        const std::string text = is_found        ? display_formula(ways.found()[index])
                                 : shows_missing ? display_text(ways.missing()[index - ways.found().size()])
                                                 : "?";
        const Seconds given_ago = index == latest.place ? age : -engine::long_ago;
        page.group(1, {0, -8 * engine::arch(engine::progress(given_ago, 0.35)) * ui.motion()}, [&] {
            add_way_place(page, grid.balanced(static_cast<int>(index)), index, text, is_found,
                          engine::progress(2.5 - given_ago, 0.5));
        });
    }
}

} // namespace twentyfour
