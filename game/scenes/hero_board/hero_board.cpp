#include "scenes/hero_board/views.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "ui/choices.hpp"
#include "ui/screen.hpp"

namespace twentyfour {
namespace {

class HeroBoard final : public engine::Scene {
public:
    HeroBoard(Context& context, std::optional<FinishedGame> after)
        : context_(context), after_(std::move(after)), player_(after_ ? after_->header.player : context.player()) {
        open(first_tab());
    }

    void update() override { view_->update(); }

    void lay_out(Page& page) override {
        Choices choices{.id = "view", .chosen = tab_, .choose = [this](std::size_t tab) { open(tab); }};
        for (const Tab& tab : tabs_) {
            choices.labels.push_back(context_.say(tab.label));
        }
        Button back = return_button(context_);
        if (after_) {
            back.action = [this] { context_.stage().pop_to_first(); };
        }
        const auto play = [this] {
            context_.stage().replace(after_ ? make_play_again(context_, after_->setup) : make_new_game(context_));
        };
        const Button main{
            "play", context_.say(after_ ? "button.play_again" : "title.new_game"), play, {SDLK_RETURN}, Emphasis::Main};
        add_screen(page, context_, {context_.say("title.hero_board"), "", {back}, {main}, 540},
                   [&](const ScreenRoom& room) {
                       add_choices(page, context_, room.switcher, choices);
                       const auto [selector, body] =
                           rows(room.body, theme::small_gap, page.is_upright() ? 70 : page.target(), Share{});
                       view_->lay_out(page, selector, body);
                   });
    }

private:
    struct Tab {
        const char* label;
        std::function<BoardViewPointer()> make;
    };
    enum TabIndex : std::size_t { BestGames, Career, History };

    /// The view in which the game that was just played shows.
    std::size_t first_tab() const {
        const Placing placing = after_ ? placing_of(after_->header) : Placing::Board;
        return placing == Placing::Board ? BestGames : placing == Placing::CareerOnly ? Career : History;
    }

    BoardViewPointer best_games() {
        if (after_ && first_tab() == BestGames) {
            return make_best_games_view(context_, after_->header.rules, player_, after_->header.id);
        }
        return make_best_games_view(context_, board_of(context_.classic_game()), player_, std::nullopt);
    }

    void open(std::size_t tab) {
        tab_ = tab;
        view_ = tabs_[tab].make();
    }

    Context& context_;
    std::optional<FinishedGame> after_;
    Nickname player_;
    std::vector<Tab> tabs_{{"board.best_games", [this] { return best_games(); }},
                           {"board.career", [this] { return make_career_view(context_, player_); }},
                           {"board.history", [this] { return make_history_view(context_, player_); }},
                           {"board.ladder", [this] { return make_ladder_view(context_); }}};
    std::size_t tab_ = BestGames;
    BoardViewPointer view_;
};

} // namespace

ScenePointer make_hero_board(Context& context, std::optional<FinishedGame> after) {
    return std::make_unique<HeroBoard>(context, std::move(after));
}

} // namespace twentyfour
