#pragma once

#include "play/formula.hpp"
#include "play/merge_board.hpp"
#include "records/settings.hpp"
#include "table/card_table.hpp"
#include "ui/button.hpp"

namespace twentyfour {

/// Putting an answer together, as a formula or by merging, with the mouse or the keyboard: the cards, the bar and the
/// tiles. It hands over the finished text, and never judges it.
class AnswerPad {
public:
    /// `by_equals_key` is set if a typed "=" submitted it, so that "24" may follow.
    using Submit = std::function<void(const std::string& answer, bool by_equals_key)>;

    /// How the bar and the tiles are to be shown.
    struct Options {
        bool shows_value = false;
        /// Quiet lines above the bar, such as hints. A fault takes their place.
        std::vector<std::string> notes;
    };

    AnswerPad(Ui& ui, AnswerStyle style, Submit submit);

    void deal(const Hand& hand, Deck deck);
    /// Also clears the answer.
    void set_style(AnswerStyle style);
    void clear();
    /// Names a fault until the next edit, marking the parts of the submitted text in `marks`.
    void refuse(std::string reason, std::vector<Span> marks = {});
    void forget_fault();

    /// Typing, editing keys, paste and right-clicks.
    bool handle(const engine::Event& event);

    AnswerStyle style() const { return style_; }
    bool empty() const { return formula_.empty() && board_.empty(); }
    const Formula& formula() const { return formula_; }
    const MergeBoard& board() const { return board_; }
    CardTable& table() { return table_; }
    const CardTable& table() const { return table_; }

    /// The cards, ready to be picked, with the bar and the tiles.
    void lay_out(Page& page, const Options& options);
    /// Where the bar and the tiles lie, for whatever takes their place.
    static Rect area_of(const Page& page);

private:
    using Seat = CardTable::Seat;

    bool handle_key(const engine::KeyPress& key);
    void type(std::string_view text);
    void pick_card(std::size_t seat);
    void pick_operator(Operator op);
    void take_back();
    /// After any change, or a refused one.
    void edited(bool changed, const std::string& sound);
    CardTable::Seats seats() const;

    void add_notes(Page& page, const Rect& area, const std::vector<std::string>& notes) const;
    void add_bar(Page& page, const Rect& area, bool shows_value);
    void add_tiles(Page& page, const Rect& area);

    Ui& ui_;
    AnswerStyle style_;
    Submit submit_;
    CardTable table_;
    Hand hand_;
    Deck deck_ = Deck::Standard;
    Formula formula_{hand_, deck_};
    MergeBoard board_{hand_, deck_};

    std::array<std::optional<Seconds>, hand_size> used_at_;
    std::string fault_;
    std::vector<Span> marks_;
    Seconds refused_at_ = engine::long_ago;
};

} // namespace twentyfour
