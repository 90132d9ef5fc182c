#pragma once

#include "scenes/context.hpp"
#include "scenes/duel/departure.hpp"
#include "scenes/duel/duel_scenes.hpp"
#include "solver/difficulty.hpp"
#include "table/answer_pad.hpp"
#include "table/trailing_keys.hpp"

namespace twentyfour {

/// All three kinds of duel are played here. It turns input into moves and changes of the view into animation, and never
/// decides a point. duel_scene.cpp does that, and duel_layout.cpp says how it looks.
class DuelScene final : public engine::Scene {
public:
    DuelScene(Context& context, MatchPointer match);

    bool handle(const engine::Event& event) override;
    void update() override;
    void lay_out(Page& page) override;

private:
    using Who = duel::Who;

    void play(Who who, const duel::Move& move);
    void submit(const std::string& text, bool by_equals_key);
    /// Tells the referee that the player who buzzed is still at it.
    void report_progress();
    /// Animates whatever has changed in the view since the last call.
    void react();
    void show_ending(const duel::Ending& ending);
    void show_results() { context_.stage().replace(make_duel_results(context_, match_)); }
    /// Asks whether to leave, which pauses a duel on this computer. One that is over goes on to its results.
    void step_back();
    /// Who may use the pad just now.
    std::optional<Who> answerer() const;
    /// Whether a point for `who` is good news for someone at this screen.
    bool is_here(Who who) const { return who == Who::You || match_->has_buzzers(); }
    bool is_returning() const;
    std::string say_of(std::string_view key, Who who, Time time = {}) const;

    void add_table(Page& page);
    void add_countdown(Page& page) const;
    void add_lockout(Page& page) const;
    void add_buzzer(Page& page, const Rect& area, Who who);
    void add_ending(Page& page) const;
    void add_leave_question(Page& page);
    void add_score(Page& page, Rect area, Who who) const;
    void add_clock(Page& page) const;
    std::vector<std::string> notes() const;
    Button pass_button(Who who, SDL_Keycode key);

    Context& context_;
    MatchPointer match_;
    Departure departure_{context_, *match_};
    const duel::View& view_;
    duel::View seen_;
    AnswerPad pad_;
    TrailingKeys trailing_keys_;
    std::string reported_answer_;
    std::string mistake_;                ///< What was wrong with the last answer given here.
    std::optional<Appraisal> appraisal_; ///< Of the hand that has ended.
    Seconds ended_at_ = engine::long_ago;
    bool is_asking_to_leave_ = false;
};

} // namespace twentyfour
