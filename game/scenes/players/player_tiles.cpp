#include "scenes/players/player_tiles.hpp"

#include "table/avatars.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "ui/lists.hpp"
#include "words/records_wording.hpp"

#include <fmt/format.h>

namespace twentyfour {

std::vector<const Player*> listed_players(const Roster& roster) {
    std::vector<const Player*> listed;
    for (const Player& player : roster.players) {
        if (player.has_played || !player.nickname.is_anonymous()) {
            listed.push_back(&player);
        }
    }
    return listed;
}

void add_player_tiles(Page& page, Context& context, ScrollPosition& position, const Rect& area,
                      const std::optional<Nickname>& marked, const std::function<void(const Nickname&)>& choose,
                      const std::function<void()>& add_newcomer) {
    const std::vector<const Player*> players = listed_players(context.roster());
    const int count = static_cast<int>(players.size()) + 1;
    const auto add_tile = [&](std::size_t index, const Rect& tile) {
        const bool is_large = tile.height > 100;
        const auto [picture, name] = is_large ? rows(tile.inset(6, 8).moved({0, 3}), 0, Share{}, 52)
                                              : columns(tile.inset(5, 3), 6, tile.height - 12, Share{});
        const TextStyle style = is_large ? theme::strong.centered() : theme::label;
        if (index == players.size()) {
            add_row_button(page, context, tile, "newcomer", add_newcomer);
            const Rect disc = picture.square();
            add_box(page, disc, {.radius = disc.height / 2, .border = theme::gold, .border_width = 2});
            add_sprite(page, "icons/plus", disc.inset(disc.height * 0.26F), theme::gold);
            add_label(page, context.say("name.newcomer"), name, style.colored(theme::bright_gold));
            return;
        }
        const Nickname& nickname = players[index]->nickname;
        add_option(page, context, tile, fmt::format("player.{}", index), nickname == marked, [=] { choose(nickname); });
        add_sprite(page, avatar_sprite(players[index]->preferences.avatar), picture.square());
        add_label(page, display_name(nickname, context.messages()), name, style);
    };

    constexpr Size large{196, 168};
    const int across = std::min(Grid::columns_in(area.width, large.width, theme::gap), count);
    const Size needed{static_cast<float>(across) * (large.width + theme::gap) - theme::gap,
                      Grid::height_of(count, across, large.height, theme::gap)};
    if (needed.height <= area.height) {
        const Grid grid{(page.is_low() ? area : Rect(area).cut_top(needed.height)).centered(needed), count, across,
                        theme::gap};
        for (int index = 0; index < count; ++index) {
            add_tile(index, grid[index]);
        }
        return;
    }
    const auto place =
        std::ranges::find(players, marked, [](const Player* player) { return std::optional(player->nickname); });
    add_list(page, position, area,
             {.count = players.size() + 1,
              .row_height = page.target(),
              .columns = Grid::columns_in(area.width, page.is_wide() ? 184 : 212, 6),
              .first_shown = place != players.end() ? static_cast<std::size_t>(place - players.begin()) : 0},
             add_tile);
}

} // namespace twentyfour
