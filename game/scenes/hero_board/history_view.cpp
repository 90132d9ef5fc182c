#include "scenes/hero_board/views.hpp"
#include "scenes/waiting.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/records_wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

class HistoryView final : public BoardView {
public:
    HistoryView(Context& context, const Nickname& player) : context_(context), players_{player} {
        constexpr int most_players = 100;
        turn_to(0);
        recent_.expect(context.records().ask(&Store::recent_players, most_players));
    }

    void handle(const engine::Event& event) override {
        if (const std::size_t wanted = page_after_scroll(event, page_number_, page_count()); wanted != page_number_) {
            turn_to(wanted);
        }
    }

    void update() override {
        if (games_.update()) {
            shown_at_ = context_.now();
        }
        if (recent_.update()) {
            std::ranges::remove_copy(*recent_, std::back_inserter(players_), Nickname(players_.front()));
        }
    }

    void lay_out(Page& page, const Rect& selector, const Rect& body, const Rect& middle) override {
        Choices choices{.id = "player", .chosen = chosen_, .choose = [this](std::size_t index) {
                            chosen_ = index;
                            turn_to(0);
                        }};
        for (const Nickname& player : players_) {
            choices.labels.push_back(display_name(player, context_.messages()));
        }
        add_stepper(page, context_, selector, choices);
        if (!is_there_to_show(games_, page, context_, body)) {
            return;
        }
        if (games_->games.empty()) {
            add_empty_state(page, body, "cards", context_.say("board.history_empty"));
        }
        for (int row = 0; row < std::ssize(games_->games); ++row) {
            const float shown = engine::ease_out(engine::progress(context_.now() - shown_at_ - 0.03 * row, 0.25));
            page.group(shown, {50 * (1 - shown) * context_.motion(), 0},
                       [&] { add_row(page, body.row(row, rows, 8), row); });
        }
        add_pager(page, context_, middle, page_number_, page_count(), [this](std::size_t to) { turn_to(to); });
    }

private:
    static constexpr int rows = 8;

    std::size_t page_count() const { return games_ ? (games_->total + rows - 1) / rows : 0; }

    void turn_to(std::size_t page_number) {
        page_number_ = page_number;
        games_.expect(context_.records().ask(&Store::history, HistoryFilter{players_[chosen_]},
                                             static_cast<int>(page_number) * rows, rows));
    }

    void add_row(Page& page, const Rect& area, int row) {
        const GameSummary& game = games_->games[row];
        add_row_button(page, context_, area, fmt::format("game.{}", row),
                       [this, header = game.header] { context_.stage().push(make_past_game(context_, header)); });
        Rect rest = area.inset(22, 0);
        add_label(page, to_text(context_.surroundings().date_of(game.header.started)), rest.cut_left(130, 10),
                  theme::note);
        add_sprite(page, "icons/right", rest.cut_right(20, 16), theme::gold);
        add_label(page, score_text(game.score), rest.cut_right(76), theme::title.sized(28).right());
        add_label(page, clock_text(game.time), rest.cut_right(76), theme::note.right());
        add_label(page, context_.say("board.hands", {{"count", game.hands}}), rest.cut_right(110, 10),
                  theme::note.right());
        if (game.header.custom || (game.header.endless && game.header.rules.mode == Mode::Classic)) {
            add_pill(page, context_.say(game.header.custom ? "board.custom" : "board.endless"),
                     rest.cut_right(100, 6).centered({100, 28}), theme::strong.sized(15).colored(theme::night).right(),
                     theme::quiet);
        }
        add_label(page, describe(game.header.rules, context_.messages()), rest, theme::body);
    }

    Context& context_;
    std::vector<Nickname> players_;
    std::size_t chosen_ = 0;
    std::size_t page_number_ = 0;
    Lookup<std::vector<Nickname>> recent_;
    Lookup<HistoryPage> games_;
    Seconds shown_at_ = 0;
};

} // namespace

BoardViewPointer make_history_view(Context& context, const Nickname& player) {
    return std::make_unique<HistoryView>(context, player);
}

} // namespace twentyfour
