#include "scenes/duel/departure.hpp"
#include "scenes/duel/duel_scenes.hpp"
#include "scenes/duel/duelist_art.hpp"
#include "scenes/duel/ladder.hpp"
#include "table/card_art.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

using duel::Who;

constexpr std::size_t rows_on_a_page = 9;

/// Two numbers either side of a colon, the `lit` player's in gold.
void add_tally(Page& page, const Rect& area, duel::Both<int> score, std::optional<Who> lit, float size) {
    const TextStyle style = theme::title.sized(size);
    add_label(page, ":", area.centered({size * 0.5F, area.height}).moved({0, -size * 0.06F}),
              style.colored(theme::quiet).centered());
    for (const Who who : duel::both_players) {
        const TextStyle figure = style.colored(who == lit ? theme::bright_gold : theme::ivory);
        add_label(page, std::to_string(score[who]), side_of(area, who, size * 0.7F),
                  who == Who::You ? figure.right() : figure);
    }
}

class DuelResults final : public engine::Scene {
public:
    DuelResults(Context& context, MatchPointer match)
        : context_(context), match_(std::move(match)), view_(match_->view()), winner_(view_.winner.value()) {
        context_.play(!is_void() && (winner_ == Who::You || match_->has_buzzers()) ? "fanfare" : "finish");
    }

    bool handle(const engine::Event& event) override {
        page_number_ = page_after_scroll(event, page_number_, page_count());
        return false;
    }

    void update() override {
        match_->update();
        start_any_rematch();
    }

    void lay_out(Page& page) override {
        Bands bands = bands_of(page);
        const net::Session* session = match_->session();
        if (session != nullptr) {
            const auto choose = [this](std::size_t tab) {
                shows_ladder_ = tab == 1;
                shown_at_ = context_.now();
            };
            add_choices(page, context_, Rect(bands.header).cut_right(280).cut_top(62).inset(0, 6),
                        {"view",
                         {context_.say("duel_results.hands"), context_.say("board.ladder")},
                         shows_ladder_ ? 1U : 0U,
                         choose});
        }
        add_label(page, headline(), bands.header.cut_top(66).cut_left(bands.header.width - 300), theme::heading);
        add_label(page, status(), bands.header, theme::strong.sized(20).colored(theme::bright_gold));
        if (shows_ladder_) {
            add_ladder(page, context_, bands.body, session->heard().ladder.value_or(duel::Ladder{}), age());
        } else {
            add_summary(page, bands.body.cut_left(bands.body.width * 0.42F, 18));
            add_hands(page, bands.body);
            add_pager(page, context_, bands.footer.centered({190, 46}), page_number_, page_count(),
                      [this](std::size_t to) { page_number_ = to; });
        }
        add_button_row(page, context_, bands.footer, {departure_.button()},
                       {{.id = "rematch",
                         .label = context_.say("duel_results.rematch"),
                         .action = [this] { ask_for_rematch(); },
                         .keys = {SDLK_RETURN, SDLK_y},
                         .emphasis = Emphasis::Main,
                         .enabled = !view_.sides.you.rematch && !has_rival_gone()}});
        departure_.lay_out(page);
    }

private:
    Seconds age() const { return context_.now() - shown_at_; }
    std::size_t page_count() const { return (match_->hands().size() + rows_on_a_page - 1) / rows_on_a_page; }
    bool is_void() const { return view_.is_void.value_or(false); }
    bool has_rival_gone() const { return view_.sides.rival.presence != duel::Presence::Here || match_->trouble(); }

    std::string headline() const {
        if (is_void()) {
            return context_.say("duel_results.void");
        }
        if (match_->has_buzzers()) {
            return context_.say(winner_ == Who::You ? "duel_results.left_wins" : "duel_results.right_wins");
        }
        return context_.say(winner_ == Who::You ? "duel_results.won" : "duel_results.lost");
    }

    std::string status() const {
        const auto say = [&](const char* key, Who who) {
            return context_.say(key, {{"name", match_->duelist(who).name}});
        };
        if (view_.sides[winner_].score < duel::points_to_win) {
            return say(is_void() ? "duel_results.void_left" : "duel_results.forfeit", other(winner_));
        }
        if (view_.sides.rival.presence != duel::Presence::Here) {
            return say("duel_results.gone", Who::Rival);
        }
        if (view_.sides.you.rematch || view_.sides.rival.rematch) {
            return match_->trouble().value_or(
                say(view_.sides.you.rematch ? "duel_results.asked" : "duel_results.offered", Who::Rival));
        }
        return match_->trouble().value_or(say("duel_results.winner", winner_));
    }

    void add_summary(Page& page, const Rect& area) const {
        add_box(page, area, theme::framed_panel);
        Rect rest = area.inset(18, 22);
        const Rect crowns = rest.cut_top(60, 6);
        const Rect players = rest.cut_top(match_->session() != nullptr ? 200 : 186, 10);
        const float landed = is_void() ? 0 : engine::progress(age() - 0.2, 0.5);
        const Rect crown = side_of(crowns, winner_, 16).centered({60, 60});
        page.group(landed, {0, -40 * (1 - engine::overshoot(landed)) * context_.motion()}, [&] {
            add_box(page, crown.moved({0, 124}).inset(-36),
                    {.fill = theme::gold.faded(0.55F), .radius = 40, .blur = 36});
            add_sprite(page, "icons/crown", crown, theme::gold);
        });
        for (const Who who : duel::both_players) {
            add_duelist(page, context_, side_of(players, who, 16), who, match_->duelist(who));
        }
        add_sprite(page, "divider", rest.cut_top(14), theme::gold.faded(0.6F));
        if (const net::Session* session = match_->session()) {
            add_rating(page, rest.cut_bottom(44), session->heard());
        }
        add_tally(page, rest, {view_.sides.you.score, view_.sides.rival.score},
                  is_void() ? std::nullopt : std::optional(winner_), 112);
    }

    void add_rating(Page& page, const Rect& area, const net::Session::Heard& heard) const {
        if (heard.rating_change) {
            const bool is_gain = *heard.rating_change >= 0;
            add_pill(page, context_.say("duel_results.rating", {{"change", change_text(*heard.rating_change)}}), area,
                     theme::strong.colored(is_gain ? theme::umber : theme::vermilion).centered(),
                     is_gain ? theme::gold : theme::ivory);
        } else if (heard.not_saved || is_void()) {
            add_paragraph(page, context_.say(heard.not_saved ? "duel_results.not_saved" : "duel_results.unrated"), area,
                          theme::note.sized(17).centered());
        }
    }

    void add_hands(Page& page, const Rect& area) const {
        const std::span<const DuelHand> hands = match_->hands();
        if (hands.empty()) {
            add_empty_state(page, area, "cards", context_.say("duel_results.no_hands"));
            return;
        }
        const int rows = static_cast<int>(std::clamp<std::size_t>(hands.size(), 7, rows_on_a_page));
        const std::span<const DuelHand> rest = hands.subspan(page_number_ * rows_on_a_page);
        for (int row = 0; row < std::min<std::ptrdiff_t>(std::ssize(rest), rows); ++row) {
            const float shown = engine::ease_out(engine::progress(age() - 0.035 * row, 0.3));
            page.group(shown, {50 * (1 - shown) * context_.motion(), 0},
                       [&] { add_hand(page, area.row(row, rows, 5), rest[row]); });
        }
    }

    void add_hand(Page& page, const Rect& area, const DuelHand& hand) const {
        constexpr std::array causes{"solved", "passed", "timed_out", "wrong", "stalled"};
        const duel::Ending& ending = hand.ending;
        add_box(page, area, {.fill = theme::panel.fill, .radius = 12});
        Rect rest = area.inset(12, 0);
        page.add(
            [place = rest.cut_left(std::min(area.width * 0.3F, 210.F), 12), cards = hand.cards](const Canvas& canvas) {
                draw_small_hand(canvas, place.centered({place.width, std::min(place.height - 12, 52.F)}), cards);
            });
        add_tally(page, rest.cut_right(58, 6), hand.score, ending.scorer, 23);

        // The scorer's own way, unless a bot has written it at great length.
        const bool shows_answer = ending.cause == duel::Ending::Cause::Solved && ending.answer.size() <= 24;
        Rect lines = rest.centered({rest.width, 46});
        add_label(page, display_formula(shows_answer ? ending.answer : ending.solution), lines.cut_top(26),
                  theme::strong.sized(21));
        const Who actor =
            ending.cause == duel::Ending::Cause::Solved ? *ending.scorer : other(ending.scorer.value_or(Who::You));
        add_label(page,
                  context_.say(std::string("duel_results.") + causes.at(static_cast<std::size_t>(ending.cause)),
                               {{"name", match_->duelist(actor).name}, {"time", clock_text(ending.time)}}),
                  lines, theme::note.sized(16));
    }

    void ask_for_rematch() {
        match_->play(Who::You, duel::Rematch{});
        if (match_->has_buzzers()) {
            match_->play(Who::Rival, duel::Rematch{});
        }
        start_any_rematch();
    }

    void start_any_rematch() {
        if (view_.round != round_ || !view_.winner) {
            context_.stage().replace(make_duel(context_, match_));
        }
    }

    Context& context_;
    MatchPointer match_;
    Departure departure_{context_, *match_};
    const duel::View& view_;
    Who winner_;
    int round_ = view_.round;
    std::size_t page_number_ = 0;
    bool shows_ladder_ = false;
    Seconds shown_at_ = context_.now();
};

} // namespace

ScenePointer make_duel_results(Context& context, MatchPointer match) {
    return std::make_unique<DuelResults>(context, std::move(match));
}

} // namespace twentyfour
