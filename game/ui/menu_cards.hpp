#pragma once

#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// A choice that is shown as a large playing card, all of which can be clicked.
struct MenuCard {
    std::string id;
    std::string title;
    std::string about;
    std::string detail;
    /// Where there is room for only one of the two, the detail is then the one.
    bool is_detail_news = false;
    /// One of assets/sprites/icons, or else a court figure's sprite as the `portrait`.
    std::string icon;
    std::string portrait;
    /// The first is printed on it.
    std::vector<SDL_Keycode> keys;
    std::function<void()> action;
};

/// Side by side, or if they are many or the page is small, in a list, rising into place as `age` grows. The first is
/// the main action.
void add_menu_cards(Page& page, Ui& ui, ScrollPosition& position, const Rect& area, std::vector<MenuCard> cards,
                    Seconds age);

} // namespace twentyfour
