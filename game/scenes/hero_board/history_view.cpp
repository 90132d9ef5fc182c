#include "scenes/hero_board/views.hpp"
#include "scenes/waiting.hpp"
#include "ui/basics.hpp"
#include "ui/lists.hpp"
#include "words/records_wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace twentyfour {
namespace {

/// Some of a player's games, from the one at `first` on.
struct HistoryBlock {
    std::size_t first = 0;
    HistoryPage page;
};

/// A player may have thousands of games, so only those around the place in view are held.
constexpr std::size_t block_size = 120;

HistoryBlock history_block(const Store& store, const Nickname& player, std::size_t first) {
    return {first, store.history({player}, static_cast<int>(first), block_size)};
}

class HistoryView final : public BoardView {
public:
    HistoryView(Context& context, const Nickname& player) : context_(context), players_{player} {
        for (const Player& other : context.roster().players) {
            if (other.has_played && other.nickname != player) {
                players_.push_back(other.nickname);
            }
        }
        choose(0);
    }

    void update() override {
        if (games_.update()) {
            shown_at_ = shown_at_.value_or(context_.now());
        }
        // Blocks overlap, so that the next has come before its games are seen.
        constexpr std::size_t third = block_size / 3;
        const std::size_t first = (std::max(row_in_view_, third) / third - 1) * third;
        if (games_ && games_->first != first && !games_.is_coming()) {
            load(first);
        }
    }

    void lay_out(Page& page, const Rect& selector, const Rect& body) override {
        Choices choices{.id = "player", .chosen = chosen_, .choose = [this](std::size_t index) { choose(index); }};
        for (const Nickname& player : players_) {
            choices.labels.push_back(display_name(player, context_.messages()));
        }
        add_selector(page, context_, selector, choices, false);
        if (!is_there_to_show(games_, page, context_, body)) {
            return;
        }
        if (games_->page.total == 0) {
            add_empty_state(page, body, "cards", context_.say("board.history_empty"));
        }
        const Seconds age = context_.now() - shown_at_.value_or(context_.now());
        const List list{static_cast<std::size_t>(games_->page.total), page.is_wide()  ? 72.F
                                                                      : page.is_low() ? 82.F
                                                                                      : 104.F};
        add_list(page, position_, body, list, [&](std::size_t index, const Rect& cell) {
            row_in_view_ = index;
            if (index >= games_->first && index - games_->first < games_->page.games.size()) {
                slide_in(page, body, cell, age, context_.motion(), [&] { add_row(page, cell, index); });
            }
        });
    }

private:
    void choose(std::size_t index) {
        chosen_ = index;
        position_ = {};
        row_in_view_ = 0;
        shown_at_.reset();
        load(0);
    }

    void load(std::size_t first) { games_.expect(context_.records().ask(history_block, players_[chosen_], first)); }

    void add_row(Page& page, const Rect& area, std::size_t index) {
        const GameSummary& game = games_->page.games[index - games_->first];
        add_row_button(page, context_, area, fmt::format("game.{}", index),
                       [this, header = game.header] { context_.stage().push(make_past_game(context_, header)); });
        const auto [words, score, arrow] =
            columns(area.inset(page.is_wide() ? 22 : 12, 5), 6, Share{}, 56, page.is_upright() ? 0 : 20);
        std::vector details{to_text(context_.surroundings().date_of(game.header.started)),
                            context_.say("board.hands", {{"count", game.hands}}),
                            fine_clock_text(game.time, Precision::Hundredths)};
        if (const Placing placing = placing_of(game.header);
            placing == Placing::Custom || placing == Placing::CareerOnly) {
            details.push_back(context_.say(placing == Placing::Custom ? "board.custom" : "board.endless"));
        }
        const auto [rules, small_print] = rows(words, 0, Share{}, 26);
        add_label(page, describe(game.header.rules, context_.messages()), rules, theme::body);
        add_label(page, fmt::to_string(fmt::join(details, " · ")), small_print, theme::note);
        add_label(page, score_text(game.score), score, theme::title.right());
        add_sprite(page, "icons/right", arrow, theme::gold);
    }

    Context& context_;
    std::vector<Nickname> players_;
    std::size_t chosen_ = 0;
    ScrollPosition position_;
    Lookup<HistoryBlock> games_;
    std::size_t row_in_view_ = 0; ///< The one thing that laying out leaves behind: only the layout knows it.
    std::optional<Seconds> shown_at_;
};

} // namespace

BoardViewPointer make_history_view(Context& context, const Nickname& player) {
    return std::make_unique<HistoryView>(context, player);
}

} // namespace twentyfour
