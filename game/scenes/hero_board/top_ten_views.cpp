#include "scenes/hero_board/views.hpp"
#include "scenes/waiting.hpp"
#include "table/podium.hpp"
#include "ui/basics.hpp"
#include "ui/choices.hpp"
#include "words/records_wording.hpp"

namespace twentyfour {
namespace {

template <typename Row>
std::vector<Row> rows_with_own(const TopTen<Row>& top) {
    std::vector<Row> rows = top.rows;
    if (top.own) {
        rows.push_back(*top.own);
    }
    return rows;
}

/// `first`, then every other board with games. Only the last week of Dailies: History has the rest.
std::vector<Board> boards_on_offer(const Store& store, const Board& first) {
    constexpr std::size_t most_dailies = 7;
    std::vector<Board> boards{first};
    for (const Mode mode : all_modes) {
        if (policy_of(mode).ranking == Policy::Ranking::None) {
            continue;
        }
        std::vector<Board> found = store.boards(mode);
        if (found.size() > most_dailies && found.front().date) {
            found.resize(most_dailies);
        }
        std::ranges::remove_copy(found, std::back_inserter(boards), first);
    }
    return boards;
}

class BestGamesView final : public BoardView {
public:
    BestGamesView(Context& context, const Board& board, Nickname player, std::optional<GameId> new_game)
        : context_(context), boards_{board}, player_(std::move(player)), new_game_(new_game) {
        if (new_game) {
            standing_.expect(context.records().ask(&Store::standing, *new_game));
        }
        choose(0);
        offered_.expect(context.records().ask(boards_on_offer, board));
    }

    void update() override {
        const bool has_arrived = top_.update();
        standing_.update();
        if (has_arrived) {
            shown_at_ = context_.now();
            if (std::ranges::any_of(heroes(), [](const Hero& hero) { return hero.climbs_from.has_value(); })) {
                context_.play("fanfare");
            }
        }
        if (offered_.update()) {
            boards_ = *offered_;
        }
    }

    void lay_out(Page& page, const Rect& selector, const Rect& body) override {
        Choices choices{.id = "board", .chosen = chosen_, .choose = [this](std::size_t index) { choose(index); }};
        for (const Board& board : boards_) {
            choices.labels.push_back(describe(board, context_.messages()));
        }
        add_selector(page, context_, selector, choices, true);
        if (!is_there_to_show(top_, page, context_, body)) {
            return;
        }
        if (top_->rows.empty()) {
            add_empty_state(page, body, "trophy", context_.say("board.empty"));
        } else {
            add_podium(page, context_, position_, body, heroes(), context_.now() - shown_at_);
        }
    }

private:
    void choose(std::size_t index) {
        chosen_ = index;
        position_ = {};
        top_.expect(context_.records().ask(&Store::best_games, boards_[index], std::optional(player_)));
    }

    std::vector<Hero> heroes() const {
        std::vector<Hero> heroes;
        for (const auto& [rank, game] : rows_with_own(*top_)) {
            heroes.push_back({rank, display_name(game.header.player, context_.messages()),
                              fine_clock_text(game.time, Precision::Hundredths), game.score,
                              game.header.player == player_});
            if (game.header.id == new_game_ && game.score > 0 && standing_ && *standing_) {
                const std::optional<RankedGame>& before = (*standing_)->other_best;
                heroes.back().climbs_from = before ? before->rank : board_size + 1;
            }
        }
        return heroes;
    }

    Context& context_;
    std::vector<Board> boards_;
    std::size_t chosen_ = 0;
    Nickname player_;
    std::optional<GameId> new_game_;
    Lookup<std::vector<Board>> offered_;
    Lookup<std::optional<Standing>> standing_;
    Lookup<TopTen<RankedGame>> top_;
    ScrollPosition position_;
    Seconds shown_at_ = 0;
};

class CareerView final : public BoardView {
public:
    CareerView(Context& context, Nickname player) : context_(context), player_(std::move(player)) {
        top_.expect(context.records().ask(&Store::career, std::optional(player_)));
    }

    void update() override {
        if (top_.update()) {
            shown_at_ = context_.now();
        }
    }

    void lay_out(Page& page, const Rect& selector, const Rect& body) override {
        add_label(page, context_.say("board.career_about"), selector, theme::note);
        if (!is_there_to_show(top_, page, context_, body)) {
            return;
        }
        std::vector<Hero> heroes;
        for (const RankedCareer& career : rows_with_own(*top_)) {
            heroes.push_back({career.rank, display_name(career.player, context_.messages()),
                              context_.say("board.games", {{"count", career.games}}), career.score,
                              career.player == player_});
        }
        if (heroes.empty()) {
            add_empty_state(page, body, "trophy", context_.say("board.career_empty"));
        } else {
            add_podium(page, context_, position_, body, heroes, context_.now() - shown_at_);
        }
    }

private:
    Context& context_;
    Nickname player_;
    Lookup<TopTen<RankedCareer>> top_;
    ScrollPosition position_;
    Seconds shown_at_ = 0;
};

} // namespace

BoardViewPointer make_best_games_view(Context& context, const Board& board, const Nickname& player,
                                      std::optional<GameId> new_game) {
    return std::make_unique<BestGamesView>(context, board, player, new_game);
}

BoardViewPointer make_career_view(Context& context, const Nickname& player) {
    return std::make_unique<CareerView>(context, player);
}

} // namespace twentyfour
