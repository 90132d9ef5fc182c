#include "platform/version.hpp"
#include "records/records.hpp"
#include "scenes/pending.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/card_art.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "ui/screen.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

struct TitleLayout {
    Rect logo;
    Rect tagline;
    Rect fan;
    Rect lesson;
    Rect new_game;
    Rect entries;
    Rect footer;
};

TitleLayout wide_title(const Page& page) {
    Rect room = inside_margins(page);
    room.cut_left((page.area().width - 1080) / 8);
    const Rect footer = room.cut_bottom(page.target(), 24);
    const auto [menu, picture] = columns(room, 20, 400, Share{});
    const auto [logo, tagline, new_game, entries] = rows(menu, 20, 170, 44, 90, 236);
    const auto [fan, lesson] = rows(picture, 0, Share{}, 58);
    return {Rect(logo).cut_left(340),
            tagline.moved({0, -12}),
            fan,
            lesson.at_most({420, lesson.height}),
            new_game,
            entries,
            footer};
}

TitleLayout low_title(const Page& page) {
    const auto [picture, menu] = columns(inside_margins(page), 24, Share{}, 448);
    const auto [logo, tagline, fan, lesson] = rows(picture, 4, 120, 28, Share{}, page.target());
    const auto [new_game, entries, footer] = rows(menu, 24, 90, 224, page.target());
    return {logo, tagline, fan, lesson, new_game, entries, footer};
}

TitleLayout upright_title(const Page& page) {
    const auto [logo, tagline, picture, new_game, entries, footer] =
        rows(inside_margins(page), 12, page.area().height * 0.15F, 28, Share{}, 84, 204, page.target());
    // The lesson is offered only at first, so it lies over the fan rather than leave a hole later.
    return {logo, tagline, picture, Rect(picture).cut_bottom(page.target()), new_game, entries, footer};
}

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
        const bool offers_lesson = !context_.settings().lesson_done && players_ && players_->empty();
        const TitleLayout layout = page.is_upright() ? upright_title(page)
                                   : page.is_low()   ? low_title(page)
                                                     : wide_title(page);
        add_sprite(page, "logo", layout.logo);
        add_label(page, context_.say("title.tagline"), layout.tagline,
                  page.is_wide() ? theme::body.sized(theme::large.size) : theme::body.centered());
        add_fan(page, layout.fan);
        add_menu(page, layout);
        if (offers_lesson) {
            add_button(
                page, context_, layout.lesson,
                {"lesson", context_.say("title.lesson"), opens(make_lesson), {SDLK_l}, Emphasis::Tile, "sprout"});
        }
        add_footer(page, layout.footer);
    }

private:
    void look_for_players() { players_.expect(context_.records().ask(&Store::recent_players, 1)); }

    std::function<void()> opens(std::function<ScenePointer(Context&)> make) {
        return context_.opens([this, make = std::move(make)] { return make(context_); });
    }

    void add_menu(Page& page, const TitleLayout& layout) {
        add_button(page, context_, layout.new_game,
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
        const Grid grid{layout.entries, static_cast<int>(entries.size()), 2, page.is_wide() ? theme::gap : 10};
        for (int index = 0; index < std::ssize(entries); ++index) {
            add_button(page, context_, grid[index], entries[index]);
        }
    }

    void add_fan(Page& page, const Rect& area) const {
        const float width = std::min({area.width * 0.4F, area.height * 0.56F, 270.F});
        const Point pivot = area.center() + Point{0.04F * width, 1.68F * width};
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
        add_button(page, context_, area.cut_right(page.is_wide() ? 136 : 120, theme::gap),
                   {"quit", context_.say("title.quit"), [this] { context_.quit(); }, {SDLK_q}});
        add_choices(page, context_, area.cut_right(230), language_choices(context_));
        add_label(page, fmt::format("v{}", version), area, theme::note);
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
