#include "judge/judge.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/answer_pad.hpp"
#include "table/celebration.hpp"
#include "table/solution_panel.hpp"
#include "table/trailing_keys.hpp"
#include "ui/basics.hpp"
#include "ui/dialog.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

/// When the answer so far reads `written`, point at `control`.
struct Cue {
    std::string_view written;
    std::string_view control;
};

struct Chapter {
    std::string_view name;
    std::array<Rank, hand_size> ranks;
    AnswerStyle style;
    std::vector<Cue> cues;
};

std::vector<Chapter> chapters() {
    using enum Rank;
    return {{"formula",
             {Two, Three, Five, Four},
             AnswerStyle::Formula,
             {{"", "open"},
              {"(", "card.2"},
              {"(5", "plus"},
              {"(5+", "card.1"},
              {"(5+3", "minus"},
              {"(5+3-", "card.0"},
              {"(5+3-2", "close"},
              {"(5+3-2)", "times"},
              {"(5+3-2)*", "card.3"},
              {"(5+3-2)*4", "equals"}}},
            {"merge",
             {Seven, Four, Six, Two},
             AnswerStyle::Merge,
             {{"", "card.0"},
              {"7", "minus"},
              {"7-", "card.1"},
              {"7-4", "card.2"},
              {"7-4, 6", "plus"},
              {"7-4, 6+", "card.3"},
              {"7-4, 6+2", "times"},
              {"7-4, (6+2)*", "card.1"}}},
            {"none", {Ace, Ace, Ace, Two}, AnswerStyle::Formula, {{"", "no_solution"}}}};
}

/// Three hands with a pointer to each next click. Any right answer will do, and nothing is timed or recorded.
class Lesson final : public engine::Scene {
public:
    explicit Lesson(Context& context)
        : context_(context), pad_(context, AnswerStyle::Formula, [this](const std::string& answer, bool by_equals_key) {
              trailing_keys_.note_submission(context_.now(), by_equals_key);
              submit(answer);
          }) {
        deal();
    }

    bool handle(const engine::Event& event) override {
        const bool trails = trailing_keys_.continue_ending(event, context_.now());
        if (is_finished() || solved_) {
            return false;
        }
        if (const auto* typed = std::get_if<engine::TextInput>(&event);
            typed != nullptr && typed->text == no_solution_claim) {
            submit(typed->text);
            return true;
        }
        return trails || pad_.handle(event);
    }

    void update() override {
        pad_.table().update();
        if (solved_ && context_.now() - solved_at_ > celebration_time + 0.2) {
            solved_.reset();
            ++chapter_;
            if (is_finished()) {
                context_.play("finish");
                context_.change_settings([](Settings& settings) { settings.lesson_done = true; });
            } else {
                deal();
            }
        }
    }

    void lay_out(Page& page) override {
        if (is_finished()) {
            add_farewell(page);
            return;
        }
        prepare_celebration(page);
        std::vector<Button> right;
        if (solved_) {
            pad_.table().lay_out(page, {});
            add_right_answer(page, context_, AnswerPad::area_of(page), praise_, *solved_, context_.now() - solved_at_);
            add_celebration(page, context_, context_.now() - solved_at_, solved_->outcome == Outcome::Right);
        } else {
            pad_.lay_out(page, next_control().empty() ? AnswerPad::Options{.notes = {context_.say("lesson.own_way")}}
                                                      : AnswerPad::Options{});
            right.push_back({"no_solution",
                             context_.say("play.no_solution"),
                             [this] { submit(std::string(no_solution_claim)); },
                             {SDLK_QUESTION}});
        }
        add_button_row(page, context_, bands_of(page).footer, {return_button(context_)}, right);
        add_instruction(page);
        add_pointer(page);
    }

private:
    bool is_finished() const { return chapter_ == chapters_.size(); }

    void deal() {
        const Chapter& chapter = chapters_[chapter_];
        for (std::size_t place = 0; place < hand_size; ++place) {
            hand_[place] = {chapter.ranks[place], all_suits[place]};
        }
        pad_.set_style(chapter.style);
        pad_.deal(hand_, Deck::Standard);
    }

    void submit(const std::string& answer) {
        const Verdict verdict = judge(hand_, Deck::Standard, answer);
        if (verdict.kind == Verdict::Kind::WrongClaim) {
            pad_.clear(); // It is the dealt cards that can make 24, not what merging has left.
        }
        if (!verdict.is_right()) {
            pad_.refuse(describe(verdict, context_.messages()), verdict.marks);
            return;
        }
        solved_ = {.cards = hand_, .answer = answer, .outcome = verdict.value ? Outcome::Right : Outcome::RightClaim};
        solved_at_ = context_.now();
        praise_ = describe(verdict, context_.messages());
        pad_.table().dim();
        chime(context_, static_cast<int>(chapter_) + 1);
    }

    void add_instruction(Page& page) const {
        Rect area = Rect::around({page.area().center().x, 66}, {936, 68});
        add_box(page, area, theme::framed_panel);
        area = area.inset(22, 6);
        add_label(page, fmt::format("{} / {}", chapter_ + 1, chapters_.size()), area.cut_left(66, 12),
                  theme::title.sized(26).colored(theme::gold));
        add_paragraph(page, context_.say(fmt::format("lesson.{}", chapters_[chapter_].name)), area);
    }

    /// Empty once the player has gone their own way.
    std::string_view next_control() const {
        const std::string written = pad_.style() == AnswerStyle::Formula ? pad_.formula().text() : pad_.board().text();
        const std::vector<Cue>& cues = chapters_[chapter_].cues;
        const auto cue = std::ranges::find(cues, written, &Cue::written);
        return cue != cues.end() ? cue->control : "";
    }

    void add_pointer(Page& page) const {
        const Control* control = page.find(next_control());
        if (control == nullptr || !pad_.table().is_face_up()) {
            return;
        }
        const float bob = engine::arch(static_cast<float>(std::fmod(context_.now(), 1.0))) * context_.motion();
        page.add([=, target = control->bounds](const Canvas& canvas) {
            canvas.faded(1 - 0.4F * bob)
                .box(target.inset(-7), {.radius = 22, .border = theme::bright_gold, .border_width = 4});
            const Rect disc = Rect::around({target.center().x, target.y - 4 - 10 * bob}, {36, 36});
            canvas.box(disc, {theme::vermilion, {}, 18, theme::ivory, 2});
            canvas.sprite("icons/right", disc.inset(8), theme::ivory, {.degrees = 90});
        });
    }

    void add_farewell(Page& page) {
        pad_.table().lay_out_face_down(page);
        const auto play = [this] { context_.stage().replace(make_new_game(context_, context_.classic_game())); };
        add_question(page, context_, AnswerPad::area_of(page),
                     {context_.say("lesson.done.title"),
                      context_.say("lesson.done.text"),
                      {{"new_game", context_.say("title.new_game"), play, {SDLK_RETURN}, Emphasis::Main},
                       return_button(context_)}});
    }

    Context& context_;
    std::vector<Chapter> chapters_ = chapters();
    std::size_t chapter_ = 0;
    Hand hand_;
    AnswerPad pad_;
    TrailingKeys trailing_keys_;
    std::optional<HandRecord> solved_;
    Seconds solved_at_ = engine::long_ago;
    std::string praise_;
};

} // namespace

ScenePointer make_lesson(Context& context) {
    return std::make_unique<Lesson>(context);
}

} // namespace twentyfour
