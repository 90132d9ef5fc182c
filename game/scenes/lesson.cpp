#include "judge/judge.hpp"
#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/hand_view.hpp"
#include "ui/basics.hpp"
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
    std::array<Rank, standard_cards> ranks;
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
        : context_(context), hand_(context, {.faces = context.preferences().faces}, TableLayout::Header::TwoRows,
                                   [this](const std::string& answer) { submit(answer); }) {
        deal();
    }

    bool handle(const engine::Event& event) override {
        const bool trails = hand_.is_trailing(event);
        if (hand_.has_ended()) {
            return false;
        }
        if (const auto* typed = std::get_if<engine::TextInput>(&event);
            typed != nullptr && typed->text == no_solution_claim) {
            submit(typed->text);
            return true;
        }
        return trails || hand_.pad().handle(event);
    }

    void update() override {
        hand_.update();
        if (is_finished() || !hand_.has_celebrated()) {
            return;
        }
        ++chapter_;
        if (is_finished()) {
            context_.play("finish");
            context_.change_preferences([](Preferences& preferences) { preferences.lesson_done = true; });
        } else {
            deal();
        }
    }

    void lay_out(Page& page) override {
        if (is_finished()) {
            add_farewell(page);
            return;
        }
        hand_.lay_out(page, {.note = next_control().empty() ? context_.say("lesson.own_way") : ""});
        hand_.offer_to_go_on(page);
        HandView::Buttons buttons{return_button(context_)};
        buttons.back.icon = "left";
        if (!hand_.has_ended()) {
            buttons.actions = {{"no_solution",
                                context_.say("play.no_solution"),
                                [this] { submit(std::string(no_solution_claim)); },
                                {SDLK_QUESTION}}};
        }
        hand_.add_buttons(page, buttons);
        add_instruction(page);
        add_pointer(page);
    }

private:
    bool is_finished() const { return chapter_ == chapters_.size(); }

    void deal() {
        const Chapter& chapter = chapters_[chapter_];
        Puzzle puzzle;
        for (const Rank rank : chapter.ranks) {
            puzzle.cards.push_back({rank, all_suits[puzzle.cards.size()]});
        }
        hand_.deal(puzzle);
        hand_.pad().set_style(chapter.style);
    }

    void submit(const std::string& answer) {
        const Verdict verdict = judge(hand_.pad().puzzle(), answer);
        const std::string words = describe(verdict, context_.messages());
        if (verdict.kind == Verdict::Kind::WrongClaim) {
            hand_.pad().clear(); // It is the dealt cards that can make 24, not what merging has left.
        }
        if (verdict.is_right()) {
            hand_.celebrate({verdict.value ? Outcome::Right : Outcome::RightClaim, words, answer},
                            {.pitch = static_cast<int>(chapter_) + 1});
        } else {
            hand_.pad().refuse(verdict);
        }
    }

    void add_instruction(Page& page) const {
        const TableLayout layout = hand_.layout(page);
        const Rect plate = page.is_upright() ? layout.subheader : layout.header.at_most({936, layout.header.height});
        add_box(page, plate, theme::framed_panel);
        Rect words = plate.inset(page.is_wide() ? 22 : 12, 4);
        add_label(page, fmt::format("{} / {}", chapter_ + 1, chapters_.size()),
                  page.is_upright() ? layout.header : words.cut_left(62, 10), theme::large.colored(theme::gold));
        add_paragraph(page, context_.say(fmt::format("lesson.{}", chapters_[chapter_].name)), words);
    }

    /// Empty once the player has gone their own way.
    std::string_view next_control() const {
        const std::string written = hand_.pad().text();
        const std::vector<Cue>& cues = chapters_[chapter_].cues;
        const auto cue = std::ranges::find(cues, written, &Cue::written);
        return cue != cues.end() ? cue->control : "";
    }

    void add_pointer(Page& page) const {
        if (hand_.table().is_face_up() && !page.drag()) {
            // It never rests: it is all that a child who cannot read has to go by.
            add_pointers(page, context_, std::array{Pointer{std::string(next_control())}},
                         std::fmod(context_.now(), 1.0));
        }
    }

    void add_farewell(Page& page) {
        const auto play = [this] { context_.stage().replace(make_new_game(context_)); };
        hand_.lay_out_question(page, false,
                               {context_.say("lesson.done.title"),
                                context_.say("lesson.done.text"),
                                {{"new_game", context_.say("title.new_game"), play, {SDLK_RETURN}, Emphasis::Main},
                                 return_button(context_)}});
    }

    Context& context_;
    std::vector<Chapter> chapters_ = chapters();
    std::size_t chapter_ = 0;
    HandView hand_;
};

} // namespace

ScenePointer make_lesson(Context& context) {
    return std::make_unique<Lesson>(context);
}

} // namespace twentyfour
