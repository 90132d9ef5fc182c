#include "table/avatars.hpp"

#include "ui/basics.hpp"
#include "ui/button_row.hpp"
#include "ui/choices.hpp"
#include "ui/dialog.hpp"

#include <fmt/format.h>

namespace twentyfour {

std::string avatar_sprite(Avatar avatar, Mood mood) {
    constexpr std::array moods{"calm", "thinking", "glad", "amazed"};
    return is_free(avatar) ? fmt::format("avatars/{}", name_of(avatar))
                           : fmt::format("faces/{}-{}", name_of(avatar), moods.at(static_cast<std::size_t>(mood)));
}

void add_avatar_dialog(Page& page, Ui& ui, const Preferences& player,
                       const std::function<void(std::optional<Avatar>)>& choose) {
    std::vector<Avatar> owned;
    for (std::size_t index = 0; index < names_of<Avatar>.size(); ++index) {
        if (const auto avatar = static_cast<Avatar>(index); player.owns(avatar)) {
            owned.push_back(avatar);
        }
    }
    Rect room = add_dialog_panel(page, page.is_upright() ? Size{520, 660} : Size{980, 430});
    const ButtonRow buttons(page, room, theme::gap,
                            {{"cancel", ui.say("button.cancel"), [=] { choose(std::nullopt); }, {SDLK_ESCAPE}}});
    add_label(page, ui.say("avatar.heading"), room.cut_top(44, theme::gap), theme::title.centered());
    const Grid grid = Grid::packed(room, static_cast<int>(owned.size()), {120, 120}, theme::small_gap);
    for (int index = 0; index < grid.count; ++index) {
        const Avatar avatar = owned[index];
        add_option(page, ui, grid.balanced(index), fmt::format("avatar.{}", name_of(avatar)), avatar == player.avatar,
                   [=] { choose(avatar); });
        // Fading lets a slow computer spread them over several frames.
        page.group(0.999F, {}, [&] { add_sprite(page, avatar_sprite(avatar), grid.balanced(index).inset(8)); });
    }
    buttons.add_to(page, ui);
}

} // namespace twentyfour
