#pragma once

#include "scenes/context.hpp"
#include "scenes/play/scoreboard.hpp"
#include "stage/scene.hpp"
#include "table/hand_view.hpp"

namespace twentyfour {

/// Every mode is played here. It turns input into the game's commands and the game's events into animation, and never
/// decides a score. play_scene.cpp does that, play_layout.cpp says how it looks, and play_stop.cpp has what only the
/// Journey needs.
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
    /// Whether the outcome is one to celebrate. In Every way, a hand with ways left is not.
    bool is_won() const;
    /// Whether it has more to read than a celebration leaves time for.
    bool waits_for_next() const { return !is_won() || game_.policy().collects_ways; }
    std::string headline() const;
    void skip();
    void restart();
    /// A key that is easily hit by mistake asks first, if there is an answer to lose.
    void confirm(Prompt prompt);
    void carry_out(Prompt prompt);
    void open_help();
    void leave();

    void add_answering(Page& page);
    std::optional<Hint> current_hint() const;
    std::string note() const;
    HandView::Buttons buttons(Page& page);
    void add_outcome(Page& page);
    void add_pause(Page& page);
    const char* pause_text_key() const;
    Question question();
    Button pause_button();
    Button help_button();

    const Stop& stop() const { return context_.course().stop(game_.setup().stop.value()); }
    /// Of a stop whose last hand has ended: none if its duel was lost.
    int stars_earned() const;
    void award_stars();
    void add_stop_header(Page& page) const;
    void add_rival_header(Page& page) const;
    HandView::Buttons stop_buttons();
    Question stop_pause();
    /// False if the finger has nothing to show, or a hint is better shown by its own pointers.
    bool add_guide(Page& page, const std::optional<Hint>& hint) const;

    Context& context_;
    Game game_;
    GameHeader header_;
    Scoreboard scoreboard_;
    HandView hand_;
    Prompt prompt_ = Prompt::None;
    /// The hand's view is told of it only once it has been saved.
    std::optional<event::HandFinished> outcome_;
    Seconds hinted_at_ = engine::long_ago;
    Seconds claimed_at_ = engine::long_ago;
    Seconds dealt_at_ = 0;
    Seconds ended_at_ = engine::long_ago;
    event::WayGiven latest_way_;
    Seconds way_given_at_ = engine::long_ago;
    std::optional<Treasure> new_treasure_;
    bool is_skipping_ = false;
    bool resumes_after_help_ = false;
};

} // namespace twentyfour
