#include "platform/version.hpp"
#include "records/records.hpp"
#include "scenes/pending.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/card_art.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

class Title final : public engine::Scene {
public:
    explicit Title(Context& context) : context_(context) { look_for_players(); }

    void update() override {
        players_.update();
        opened_at_ = opened_at_.value_or(context_.now());
    }
    void resume() override {
        opened_at_ = context_.now();
        look_for_players();
    }

    void lay_out(Page& page) override {
        const Bands bands = bands_of(page);
        const float indent = (page.area().width - theme::narrowest_page) / 8;
        Rect rest{bands.body.x + indent, 64, bands.body.width - indent, 634};
        Rect column = rest.cut_left(400, 20);
        add_sprite(page, "logo", column.cut_top(170, 8).cut_left(340));
        add_label(page, context_.say("title.tagline"), column.cut_top(40, 30), theme::body.sized(24));
        add_menu(page, column);
        add_fan(page, rest);
        if (!context_.settings().lesson_done && players_ && players_->empty()) {
            add_button(
                page, context_, rest.cut_bottom(60).centered({420, 58}),
                {"lesson", context_.say("title.lesson"), opens(make_lesson), {SDLK_l}, Emphasis::Tile, "sprout"});
        }
        add_footer(page, {column.x, bands.footer.y, bands.footer.right() - column.x, bands.footer.height});
    }

private:
    void look_for_players() { players_.expect(context_.records().ask(&Store::recent_players, 1)); }

    std::function<void()> opens(std::function<ScenePointer(Context&)> make) {
        return context_.opens([this, make = std::move(make)] { return make(context_); });
    }

    void add_menu(Page& page, Rect area) {
        add_button(page, context_, area.cut_top(90, 20),
                   {"new_game",
                    context_.say("title.new_game"),
                    opens([](Context& context) { return make_new_game(context, context.classic_game()); }),
                    {SDLK_RETURN},
                    Emphasis::Main});
        const auto entry = [&](const std::string& id, SDL_Keycode key, std::function<ScenePointer(Context&)> make) {
            return Button{id, context_.say("title." + id), opens(std::move(make)), {key}};
        };
        const std::vector<Button> entries{
            entry("modes", SDLK_m, make_modes),
            entry("hero_board", SDLK_b, [](Context& context) { return make_hero_board(context); }),
            entry("solver", SDLK_v, [](Context& context) { return make_solver(context); }),
            entry("progress", SDLK_p, make_progress),
            entry("settings", SDLK_s, make_settings),
            entry("help", SDLK_F1, [](Context& context) { return make_help(context, true); }),
        };
        const Rect grid = area.cut_top(3 * 68 + 2 * 16);
        for (int index = 0; index < std::ssize(entries); ++index) {
            add_button(page, context_, grid.row(index / 2, 3, 16).column(index % 2, 2, theme::gap), entries[index]);
        }
    }

    void add_fan(Page& page, const Rect& area) const {
        const float width = std::min(area.width * 0.4F, 270.F);
        const Point pivot{area.center().x + 14, area.y + 290 + 1.75F * width};
        const Seconds age = context_.now() - opened_at_.value_or(context_.now());
        page.add([=, motion = context_.motion()](const Canvas& canvas) {
            constexpr std::array faces{Card{Rank::Two, Suit::Clubs}, Card{Rank::Four, Suit::Hearts},
                                       Card{Rank::Queen, Suit::Spades}};
            for (std::size_t index = 0; index <= faces.size(); ++index) {
                // One after another, which also keeps their cost out of the first frame.
                const float shown =
                    engine::ease_out(engine::progress(age - 0.1 - 0.09 * static_cast<double>(index), 0.5));
                if (shown == 0 && index == 0) {
                    prepare_card_back(canvas, width);
                } else if (shown == 0) {
                    prepare_card_face(canvas, faces[index - 1], width);
                }
                const float degrees = -20 + 13 * static_cast<float>(index);
                const float radians = (degrees - 10 * (1 - shown) * motion) * 0.01745F;
                if (shown > 0) {
                    canvas.faded(2.5F * shown)
                        .image(index == 0 ? card_back(canvas, width, degrees)
                                          : card_face(canvas, faces[index - 1], Deck::Standard, width, degrees),
                               pivot + Point{std::sin(radians), -std::cos(radians)} * (1.75F * width));
                }
            }
        });
    }

    void add_footer(Page& page, Rect area) {
        add_button(page, context_, area.cut_right(136, theme::gap),
                   {"quit", context_.say("title.quit"), [this] { context_.quit(); }, {SDLK_q}});
        add_choices(page, context_, area.cut_right(230).inset(0, 2), language_choices(context_));
        add_label(page, fmt::format("v{}", version), area, theme::note.sized(17));
    }

    Context& context_;
    Lookup<std::vector<Nickname>> players_;
    std::optional<Seconds> opened_at_;
};

} // namespace

ScenePointer make_title(Context& context) {
    return std::make_unique<Title>(context);
}

} // namespace twentyfour
