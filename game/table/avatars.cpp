#include "table/avatars.hpp"

#include "ui/basics.hpp"
#include "ui/button_row.hpp"
#include "ui/choices.hpp"
#include "ui/dialog.hpp"

#include <fmt/format.h>

namespace twentyfour {

std::string avatar_sprite(Avatar avatar) {
    return fmt::format("avatars/{}", name_of(avatar));
}

void add_avatar_dialog(Page& page, Ui& ui, Avatar current, const std::function<void(std::optional<Avatar>)>& choose) {
    Rect room = add_dialog_panel(page, page.is_upright() ? Size{520, 660} : Size{980, 430});
    const ButtonRow buttons(page, room, theme::gap,
                            {{"cancel", ui.say("button.cancel"), [=] { choose(std::nullopt); }, {SDLK_ESCAPE}}});
    add_label(page, ui.say("avatar.heading"), room.cut_top(44, theme::gap), theme::title.centered());
    const Grid grid = Grid::packed(room, avatar_count, {120, 120}, theme::small_gap);
    for (int index = 0; index < grid.count; ++index) {
        const auto avatar = static_cast<Avatar>(index);
        add_option(page, ui, grid.balanced(index), fmt::format("avatar.{}", name_of(avatar)), avatar == current,
                   [=] { choose(avatar); });
        // Fading lets a slow computer spread them over several frames.
        page.group(0.999F, {}, [&] { add_sprite(page, avatar_sprite(avatar), grid.balanced(index).inset(8)); });
    }
    buttons.add_to(page, ui);
}

} // namespace twentyfour
