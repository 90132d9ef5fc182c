#pragma once

#include "scenes/context.hpp"
#include "scenes/play/scoreboard.hpp"
#include "stage/scene.hpp"
#include "table/hand_view.hpp"

namespace twentyfour {

/// Every mode is played here. It turns input into the game's commands and the game's events into animation, and never
/// decides a score. play_scene.cpp does that, and play_layout.cpp says how it looks.
class PlayScene final : public engine::Scene {
public:
    PlayScene(Context& context, GameHeader header, Game game);

    bool handle(const engine::Event& event) override;
    bool holds_input() const override { return outcome_ && !hand_.has_ended() && goes_straight_on(); }
    void update() override;
    void lay_out(Page& page) override;
    void resume() override;

private:
    /// A question that stands in for the tiles, while the clock runs on.
    enum class Prompt { None, Pass, Claim, Hint };

    void apply(const Command& command);
    /// For a command that needs the cards face up: the deal does not hold it back.
    void answer(const Command& command);
    void react(const Event& event);
    void deal();
    void show_outcome();
    /// Whether the next hand is to follow the outcome at once.
    bool goes_straight_on() const;
    void skip();
    void restart();
    /// A key that is easily hit by mistake asks first, if there is an answer to lose.
    void confirm(Prompt prompt);
    void carry_out(Prompt prompt);
    void open_help();
    void leave();

    void add_answering(Page& page);
    std::optional<Hint> current_hint() const;
    void add_outcome(Page& page);
    void add_pause(Page& page);
    const char* pause_text_key() const;
    Question question();
    Button pause_button();
    Button help_button();

    Context& context_;
    Game game_;
    GameHeader header_;
    Scoreboard scoreboard_;
    HandView hand_;
    Prompt prompt_ = Prompt::None;
    /// The hand's view is told of it only once it has been saved.
    std::optional<event::HandFinished> outcome_;
    Seconds hinted_at_ = engine::long_ago;
    bool is_skipping_ = false;
    bool resumes_after_help_ = false;
};

} // namespace twentyfour
