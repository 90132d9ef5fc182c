#include "scenes/journey/journey_art.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/avatars.hpp"
#include "ui/basics.hpp"
#include "ui/lists.hpp"
#include "ui/screen.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

template <typename Kind>
std::vector<Treasure> all_from(std::size_t first) {
    std::vector<Treasure> all;
    for (std::size_t place = first; place < names_of<Kind>.size(); ++place) {
        all.emplace_back(static_cast<Kind>(place));
    }
    return all;
}

/// All that can be earned: what the player has, to use, and where the rest are to be won.
class Treasures final : public engine::Scene {
public:
    explicit Treasures(Context& context) : context_(context) {}

    void lay_out(Page& page) override {
        Button done = back_button(context_);
        done.keys.push_back(SDLK_RETURN);
        done.emphasis = Emphasis::Main;
        const Button animals{"avatar",
                             context_.say("treasures.animals"),
                             [this] { is_picking_avatar_ = true; },
                             {SDLK_a},
                             Emphasis::Plain,
                             "person"};
        add_screen(page, context_,
                   {context_.say("treasures.heading"), context_.say("treasures.about"), {done}, {animals}},
                   [&](const ScreenRoom& room) { add_shelves(page, room.body); });
        if (is_picking_avatar_) {
            add_avatar_dialog(page, context_, context_.preferences(), [this](std::optional<Avatar> avatar) {
                is_picking_avatar_ = false;
                context_.use(avatar.value_or(context_.preferences().avatar));
            });
        }
    }

private:
    void add_shelves(Page& page, const Rect& area) {
        constexpr float label_height = 34;
        constexpr float tile_height = 132;
        const std::array shelves{all_from<Avatar>(animal_count), all_from<CardBack>(0), all_from<Cloth>(0)};
        const auto grid_of = [&](const std::vector<Treasure>& shelf) {
            const int count = static_cast<int>(shelf.size());
            const int across =
                std::min(count, page.is_upright() ? 3 : Grid::columns_in(area.width, page.is_wide() ? 108 : 150, 6));
            return Grid{
                {.width = area.width, .height = Grid::height_of(count, across, tile_height, 6)}, count, across, 6};
        };
        float height = 0;
        for (const auto& shelf : shelves) {
            height += label_height + grid_of(shelf).area.height + 4;
        }
        add_scrolling(page, position_, area, height, [&](Rect content) {
            for (const auto& shelf : shelves) {
                add_label(page, context_.say(fmt::format("treasures.kind.{}", shelf.front().index())),
                          content.cut_top(label_height), theme::strong);
                Grid grid = grid_of(shelf);
                grid.area = content.cut_top(grid.area.height, 4);
                for (int index = 0; index < grid.count; ++index) {
                    add_tile(page, grid[index], shelf[index]);
                }
            }
        });
    }

    void add_tile(Page& page, const Rect& area, const Treasure& treasure) {
        const bool is_owned = context_.preferences().owns(treasure);
        if (is_owned) {
            add_option(page, context_, area, fmt::format("treasure.{}", name_of(treasure)),
                       context_.preferences().uses(treasure), [this, treasure] { context_.use(treasure); });
        } else {
            add_box(page, area, {.fill = theme::night.faded(0.35F), .radius = 16});
        }
        const auto [picture, words] = rows(area.inset(6), 0, Share{}, 46);
        page.add([=, square = picture.square()](const Canvas& canvas) {
            draw_treasure(canvas.faded(is_owned ? 0.999F : 0.3F), square, treasure);
            canvas.faded(is_owned ? 0 : 1).sprite("icons/lock", square.centered({30, 30}), theme::ivory);
        });
        add_label(page, is_owned ? display_name(treasure, context_) : where_to_win(treasure), words,
                  (is_owned ? theme::label : theme::note).centered());
    }

    std::string where_to_win(const Treasure& treasure) const {
        for (const StopId id : all_stops()) {
            if (context_.course().stop(id).treasure == treasure) {
                return context_.say("journey.place", {{"chapter", id.chapter}, {"number", id.number}});
            }
        }
        return context_.say("treasures.in_duels", {{"name", display_name(treasure, context_)}});
    }

    Context& context_;
    ScrollPosition position_;
    bool is_picking_avatar_ = false;
};

} // namespace

ScenePointer make_treasures(Context& context) {
    return std::make_unique<Treasures>(context);
}

} // namespace twentyfour
