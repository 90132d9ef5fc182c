#include "play/dealer.hpp"
#include "scenes/journey/journey_art.hpp"
#include "scenes/shared_controls.hpp"
#include "scenes/waiting.hpp"
#include "table/avatars.hpp"
#include "ui/screen.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace twentyfour {
namespace {

/// One of the hands that can be collected.
struct Tile {
    HandValues values;
    bool is_solved = false;
    std::optional<Time> best;
};

std::vector<Tile> tiles_of(const Store& store, const Nickname& player) {
    const Collection collection = store.collection(player);
    std::vector<Tile> tiles;
    for (HandValues& values : collectable_hands()) {
        const auto found = collection.find(values);
        tiles.push_back(
            {std::move(values), found != collection.end(), found != collection.end() ? found->second : std::nullopt});
    }
    return tiles;
}

ScenePointer make_practice_of(Context& context, std::span<const HandValues> hands, bool goes_on_collecting) {
    GameSetup setup = practice_setup(Deck::Standard, {});
    Random random(context.fresh_seed());
    for (const HandValues& values : hands) {
        setup.deal.push_back(puzzle_with(values, {}, random));
    }
    setup.rated = false; // The player has chosen them.
    setup.fills_collection = goes_on_collecting;
    return make_play(context, setup);
}

/// A painting under 1,362 tiles, each of which comes off as its hand is solved.
class CollectionScene final : public engine::Scene {
public:
    CollectionScene(Context& context, Nickname player) : context_(context), player_(std::move(player)) { resume(); }

    void resume() override { tiles_.expect(context_.records().ask(tiles_of, player_)); }

    void update() override {
        if (const bool is_first = !tiles_; tiles_.update() && is_first && !tile().is_solved) {
            step(+1);
        }
    }

    void lay_out(Page& page) override {
        const int solved = tiles_ ? static_cast<int>(std::ranges::count(*tiles_, true, &Tile::is_solved)) : 0;
        ScreenFrame frame{
            context_.say("collection.heading"),
            tiles_ ? context_.say("collection.about", {{"solved", solved}, {"total", solvable_hand_count}}) : " ",
            {return_button(context_)}};
        if (tiles_ && solved < solvable_hand_count) {
            frame.right = {{"lacking",
                            context_.say("collection.lacking"),
                            [this] { play(nullptr); },
                            {SDLK_RETURN},
                            Emphasis::Main}};
        }
        add_screen(page, context_, frame, [&](const ScreenRoom& room) {
            if (is_there_to_show(tiles_, page, context_, room.body)) {
                const auto [picture, detail] = rows(room.body, 10, Share{}, page.is_wide() ? 64 : page.target());
                add_mosaic(page, picture);
                add_detail(page, detail.at_most({760, detail.height}), solved);
            }
        });
    }

private:
    const Tile& tile() const { return (*tiles_)[chosen_]; }

    /// To the next that has been solved, if any has.
    void step(int way) {
        for (int tried = 0; tried == 0 || (tried < solvable_hand_count && !tile().is_solved); ++tried) {
            chosen_ = (chosen_ + solvable_hand_count + way) % solvable_hand_count;
        }
    }

    void play(const Tile* one) {
        context_.choose_player(player_);
        context_.stage().push(one != nullptr ? make_practice_of(context_, {&one->values, 1}, false)
                                             : make_collecting(context_));
    }

    void add_mosaic(Page& page, const Rect& room) {
        const Scenery scenery(context_.course().chapter(3), room.inset(4), page.is_upright());
        // These come within six of 1,362, and give square tiles on the two shapes of painting.
        const int across = page.is_upright() ? 31 : 57;
        const Grid grid{scenery.area(), solvable_hand_count, across};
        const auto pick = [this, grid](Point at, bool /*is_dragged*/) {
            const Point cell = at - grid.area.origin();
            const int column = std::clamp(static_cast<int>(cell.x / grid[0].width), 0, grid.columns - 1);
            const int row = std::clamp(static_cast<int>(cell.y / grid[0].height), 0, grid.rows() - 1);
            chosen_ = std::min(row * grid.columns + column, solvable_hand_count - 1);
        };
        page.add({.id = "mosaic",
                  .bounds = grid.area,
                  .description = fmt::format("{}", fmt::join(tile().values, " ")),
                  .repeats = engine::Repeats::WhenClicked,
                  .point = pick,
                  .adjust = [this](int way) { chosen_ = std::clamp(chosen_ + way, 0, solvable_hand_count - 1); }},
                 [=, this](const Canvas& canvas, const ControlState& state) {
                     canvas.box(grid.area.inset(-4), {.radius = 5, .border = theme::gold, .border_width = 3});
                     scenery.draw(canvas);
                     canvas.sprite(avatar_sprite(context_.preferences().avatar), scenery.doorway());
                     for (int first = 0; first < grid.count; first += grid.columns) {
                         draw_tiles(canvas, grid, first);
                     }
                     canvas.box(grid[chosen_].inset(-4),
                                {.radius = 5, .border = theme::bright_gold, .border_width = 3});
                     draw_focus_ring(canvas, grid.area.inset(-4), 5, state);
                 });
    }

    /// A row at a time, so that a frame has two dozen pictures to compare and not a thousand.
    void draw_tiles(const Canvas& canvas, const Grid& grid, int first) const {
        std::string covered;
        for (int index = first; index < first + grid.columns; ++index) {
            // The few places that are left over go with the last hand.
            covered += (*tiles_)[std::min(index, grid.count - 1)].is_solved ? '.' : '#';
        }
        const Rect row{grid.area.x, grid[first].y, grid.area.width, grid[first].height};
        const engine::Image image =
            canvas.baked("tiles " + covered, {row.width, row.height + 1}, [&](const Canvas& layer) {
                const Size size{grid[0].width + 1, row.height + 1};
                const engine::Image one = layer.baked("tile", size, [&](const Canvas& face) {
                    face.box({0, 0, size.width, size.height}, {theme::jade.faded(0.93F), {}, 0, theme::night, 1});
                });
                for (std::size_t column = 0; column < covered.size(); ++column) {
                    if (covered[column] == '#') {
                        layer.image(one, {(static_cast<float>(column) + 0.5F) * grid[0].width, size.height / 2});
                    }
                }
            });
        canvas.image(image, row.center());
    }

    void add_detail(Page& page, const Rect& area, int solved) {
        const auto arrow = [&](const char* id, int way, SDL_Keycode key) {
            return Button{.id = id,
                          .action = [this, way] { step(way); },
                          .keys = {key},
                          .icon = way < 0 ? "left" : "right",
                          .enabled = solved > 0,
                          .repeats = engine::Repeats::WhileHeld};
        };
        const auto [previous, hand, next] = columns(area, theme::small_gap, page.target(), Share{}, page.target());
        add_button(page, context_, previous, arrow("previous", -1, SDLK_PAGEUP));
        add_row_button(page, context_, hand, "play", [this] { play(&tile()); }, theme::panel, {SDLK_p});
        add_button(page, context_, next, arrow("next", +1, SDLK_PAGEDOWN));

        const auto [cards, words, icon] =
            columns(hand.inset(10, 7), 8, Share{}, Share{page.is_upright() ? 0.7F : 1.3F}, 22);
        Hand shown;
        for (const int value : tile().values) {
            shown.push_back({static_cast<Rank>(value), all_suits[shown.size()]});
        }
        page.add([shown, place = cards](const Canvas& canvas) { draw_small_hand(canvas, place, shown); });
        add_label(page,
                  tile().best ? context_.say(page.is_upright() ? "collection.time" : "collection.best",
                                             {{"time", seconds_text(*tile().best, context_.messages(), 2)}})
                              : context_.say(tile().is_solved ? "collection.helped" : "collection.unsolved"),
                  words, (tile().is_solved ? theme::strong.colored(theme::bright_gold) : theme::note).centered());
        add_sprite(page, "icons/play", icon.square(), theme::gold);
    }

    Context& context_;
    Nickname player_;
    Lookup<std::vector<Tile>> tiles_;
    int chosen_ = 0;
};

} // namespace

ScenePointer make_collection(Context& context, const Nickname& player) {
    return std::make_unique<CollectionScene>(context, player);
}

ScenePointer make_collecting(Context& context) {
    const auto choose = [seed = context.fresh_seed()](const Store& store, const Nickname& player) {
        Random random(seed);
        return lacking_hands(store.collection(player), default_hands, random);
    };
    return make_when_ready(context, context.records().ask(choose, context.player()),
                           [&context](const Reading<std::vector<HandValues>>& hands) {
                               // That screen says why there are none: they are all solved, or cannot be read.
                               return hands.fault() || hands.value().empty()
                                          ? make_collection(context, context.player())
                                          : make_practice_of(context, hands.value(), true);
                           });
}

} // namespace twentyfour
