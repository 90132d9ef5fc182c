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
    /// `by_equals_key` is set if a typed "=" submitted it, so that the target may follow.
    using Submit = std::function<void(const std::string& answer, bool by_equals_key)>;

    /// How the bar and the tiles are to be shown.
    struct Options {
        bool shows_value = false;
        /// Says what is to be made, where that does not go without saying.
        bool names_goal = false;
        /// Quiet lines above the bar, such as hints. A fault takes their place.
        std::vector<std::string> notes;
    };

    AnswerPad(Ui& ui, AnswerStyle style, Submit submit);

    void deal(const Puzzle& puzzle);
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
    const Puzzle& puzzle() const { return puzzle_; }
    /// The answer so far, in either style.
    std::string text() const { return formula_.text() + board_.text(); }
    const MergeBoard& board() const { return board_; }
    CardTable& table() { return table_; }
    const CardTable& table() const { return table_; }

    /// The cards, ready to be picked, with the bar and the tiles.
    void lay_out(Page& page, const TableLayout& layout, const Options& options);

private:
    void refuse(Malformation reason);
    bool handle_key(const engine::KeyPress& key);
    void type(std::string_view text);
    void pick_card(std::size_t index);
    void pick_operator(Operator op);
    void take_back();
    /// After any change, or a refused one.
    void edited(bool changed, const std::string& sound);
    CardTable::Contents contents() const;

    void add_notes(Page& page, const Rect& area, const Options& options) const;
    void add_bar(Page& page, const TableLayout& layout, bool shows_value);
    std::vector<Button> sign_tiles();
    std::vector<Button> editing_tiles(const Page& page);
    void add_tiles(Page& page, const Rect& area);

    Ui& ui_;
    AnswerStyle style_;
    Submit submit_;
    CardTable table_;
    Puzzle puzzle_;
    Formula formula_{puzzle_};
    MergeBoard board_{puzzle_};

    std::array<std::optional<Seconds>, most_cards> used_at_;
    std::string fault_;
    std::vector<Span> marks_;
    Seconds refused_at_ = engine::long_ago;
};

} // namespace twentyfour
