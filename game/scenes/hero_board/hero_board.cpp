#include "scenes/hero_board/views.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"

namespace twentyfour {
namespace {

class HeroBoard final : public engine::Scene {
public:
    HeroBoard(Context& context, std::optional<FinishedGame> after)
        : context_(context), after_(std::move(after)),
          player_(after_ ? after_->header.player : context.settings().last_nickname) {
        open(first_tab());
    }

    bool handle(const engine::Event& event) override {
        view_->handle(event);
        return false;
    }

    void update() override { view_->update(); }

    void lay_out(Page& page) override {
        Bands bands = bands_of(page);
        Choices choices{.id = "view", .chosen = tab_, .choose = [this](std::size_t tab) { open(tab); }};
        for (const Tab& tab : tabs_) {
            choices.labels.push_back(context_.say(tab.label));
        }
        Rect top = bands.header.cut_top(62, 4);
        add_choices(page, context_, top.cut_right(150 * static_cast<float>(tabs_.size()), 16).inset(0, 6), choices);
        add_label(page, context_.say("title.hero_board"), top, theme::heading);
        view_->lay_out(page, bands.header.cut_left(480).moved({0, 6}), bands.body.inset(0, 4),
                       bands.footer.centered({220, 46}));

        Button back = return_button(context_);
        if (after_) {
            back.action = [this] { context_.stage().pop_to_first(); };
        }
        const auto play = [this] {
            context_.stage().replace(after_ ? make_play_again(context_, player_, after_->setup)
                                            : make_new_game(context_, context_.classic_game()));
        };
        add_button_row(page, context_, bands.footer, {back},
                       {{"play",
                         context_.say(after_ ? "button.play_again" : "title.new_game"),
                         play,
                         {SDLK_RETURN},
                         Emphasis::Main}});
    }

private:
    struct Tab {
        const char* label;
        std::function<BoardViewPointer()> make;
    };
    enum TabIndex : std::size_t { BestGames, Career, History };

    /// The view in which the game that was just played shows.
    std::size_t first_tab() const {
        if (after_ && (after_->header.custom || after_->setup.mode == Mode::Practice)) {
            return History;
        }
        return after_ && after_->setup.mode == Mode::Classic && after_->header.endless ? Career : BestGames;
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
