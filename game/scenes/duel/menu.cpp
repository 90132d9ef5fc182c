#include "scenes/duel/duel_scenes.hpp"
#include "scenes/duel/duelist_art.hpp"
#include "scenes/shared_controls.hpp"
#include "ui/menu_cards.hpp"
#include "ui/screen.hpp"
#include "words/records_wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

/// A heading over a row of cards. `topic` begins the keys of its messages.
class CardMenu final : public engine::Scene {
public:
    CardMenu(Context& context, std::string topic, std::vector<MenuCard> cards)
        : context_(context), topic_(std::move(topic)), cards_(std::move(cards)) {}

    void lay_out(Page& page) override {
        add_screen(page, context_,
                   {context_.say(topic_ + ".heading"), context_.say(topic_ + ".about"), {return_button(context_)}},
                   [&](const ScreenRoom& room) {
                       add_menu_cards(page, context_, position_, room.body, cards_, context_.now() - opened_at_);
                   });
    }

private:
    Context& context_;
    std::string topic_;
    std::vector<MenuCard> cards_;
    ScrollPosition position_;
    Seconds opened_at_ = context_.now();
};

ScenePointer make_computer_duel(Context& context, duel::Opponent opponent, const std::string& name) {
    return make_for_player(context, [&context, opponent, name] {
        const std::vector<Duelist> duelists{
            {.name = display_name(context.player(), context.messages()), .avatar = context.preferences().avatar},
            {name, opponent}};
        return make_duel(context, std::make_shared<Match>(context, duel::Rules{context.preferences().deck}, duelists));
    });
}

ScenePointer make_opponent_choice(Context& context) {
    std::vector<MenuCard> cards;
    for (const duel::Opponent opponent : duel::all_opponents) {
        const std::string key = fmt::format("opponent.{}", name_of(opponent));
        const std::string name = context.say(key);
        cards.push_back(
            {.id = std::string(name_of(opponent)),
             .title = name,
             .about = context.say(key + ".about"),
             .detail = context.say(key + ".detail"),
             .portrait = portrait_sprite(opponent),
             .keys = {SDLK_1 + static_cast<int>(opponent)},
             .action = context.opens([=, &context] { return make_computer_duel(context, opponent, name); })});
    }
    cards.front().keys.insert(cards.front().keys.begin(), SDLK_RETURN);
    return std::make_unique<CardMenu>(context, "opponent", std::move(cards));
}

ScenePointer make_host(Context& context, const Nickname& player) {
    return make_visit(context, player, std::nullopt, duel::OpenRoom{});
}

} // namespace

ScenePointer make_duel_menu(Context& context) {
    const auto card = [&](const std::string& id, const char* icon, const std::vector<SDL_Keycode>& keys, auto make) {
        const std::string key = "duels." + id;
        return MenuCard{.id = id,
                        .title = context.say(key),
                        .about = context.say(key + ".about"),
                        .detail = context.say(key + ".detail"),
                        .icon = icon,
                        .keys = keys,
                        .action = context.opens([&context, make] { return make(context); })};
    };
    const auto after_name = [](auto make) {
        return [make](Context& given) {
            return make_for_player(given, [make, &given] { return make(given, given.player()); });
        };
    };
    return std::make_unique<CardMenu>(
        context, "duels",
        std::vector{card("computer", "crown", {SDLK_RETURN, SDLK_c}, make_opponent_choice),
                    card("one_screen", "people", {SDLK_o}, make_one_screen_setup),
                    card("host", "home", {SDLK_h}, after_name(make_host)),
                    card("join", "globe", {SDLK_j}, after_name(make_join))});
}

} // namespace twentyfour
