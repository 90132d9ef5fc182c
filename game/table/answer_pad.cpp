#include "table/answer_pad.hpp"

#include "platform/keyboard.hpp"
#include "text/unicode.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

/// By where they are, so that they lie under the left hand on every layout.
constexpr std::array merge_keys{SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_F, SDL_SCANCODE_G};
static_assert(merge_keys.size() == most_cards);

/// Whatever the formula editor would take as an operator is one in Merge too.
std::optional<Operator> operator_typed(std::string_view text) {
    Formula reader({});
    reader.type(text);
    const bool is_operator = reader.pieces().size() == 1 && reader.pieces().front().kind == Piece::Kind::Operator;
    return is_operator ? std::optional(reader.pieces().front().op) : std::nullopt;
}

} // namespace

AnswerPad::AnswerPad(Ui& ui, AnswerStyle style, Submit submit)
    : ui_(ui), style_(style), submit_(std::move(submit)), table_(ui) {}

void AnswerPad::deal(const Puzzle& puzzle) {
    puzzle_ = puzzle;
    table_.deal(puzzle.cards, puzzle.variant.deck);
    clear();
}

void AnswerPad::set_style(AnswerStyle style) {
    style_ = style;
    clear();
}

void AnswerPad::clear() {
    formula_ = Formula(puzzle_);
    board_ = MergeBoard(puzzle_);
    used_at_ = {};
    forget_fault();
    table_.show(contents());
}

void AnswerPad::refuse(std::string reason, std::vector<Span> marks) {
    fault_ = std::move(reason);
    marks_ = std::move(marks);
    refused_at_ = ui_.now();
    ui_.play("fault");
}

void AnswerPad::refuse(Malformation reason) {
    refuse(describe(Verdict{.goal = puzzle_.goal(), .reason = reason}, ui_.messages()));
}

void AnswerPad::forget_fault() {
    fault_.clear();
    marks_.clear();
}

bool AnswerPad::handle(const engine::Event& event) {
    if (const auto* key = std::get_if<engine::KeyPress>(&event)) {
        return handle_key(*key);
    }
    if (const auto* typed = std::get_if<engine::TextInput>(&event)) {
        ui_.drop_focus();
        type(typed->text);
        return true;
    }
    if (const auto* down = std::get_if<engine::PointerDown>(&event);
        down && down->button == engine::MouseButton::Right) {
        take_back();
        return true;
    }
    return false;
}

bool AnswerPad::handle_key(const engine::KeyPress& key) {
    if (key.code == SDLK_BACKSPACE || (key.control && key.code == SDLK_z)) {
        take_back();
        return true;
    }
    if (style_ == AnswerStyle::Merge) {
        const auto index = static_cast<std::size_t>(std::ranges::find(merge_keys, key.position) - merge_keys.begin());
        if (index < puzzle_.cards.size()) {
            pick_card(index);
        }
        return index < puzzle_.cards.size();
    }
    if ((key.control && key.code == SDLK_v) || (key.shift && key.code == SDLK_INSERT)) {
        if (formula_.paste(engine::single_line(engine::clipboard_text()))) {
            edited(true, "tile");
        } else if (!engine::clipboard_text().empty()) {
            refuse(ui_.say("malformed.too_long", {{"length", Formula::max_length}}));
        }
        return true;
    }
    switch (key.code) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        formula_.move_caret(key.code == SDLK_LEFT ? -1 : +1);
        return true;
    case SDLK_HOME:
    case SDLK_END:
        formula_.set_caret(key.code == SDLK_HOME ? 0 : formula_.pieces().size());
        return true;
    default:
        return false;
    }
}

void AnswerPad::type(std::string_view text) {
    if (style_ == AnswerStyle::Merge) {
        if (const std::optional<Operator> op = operator_typed(text)) {
            pick_operator(*op);
        } else if (text != " " && text != "=") {
            std::string keys;
            for (const CardTable::Content& content : contents()) {
                keys += (keys.empty() ? "" : " ") + content.key;
            }
            refuse(ui_.say("pad.merge_keys", {{"keys", keys}}));
        }
    } else if (text == "=" || text == "＝") {
        submit_(formula_.text(), true);
    } else if (formula_.type(text)) {
        edited(true, "tile");
    } else if (text != " ") {
        refuse(ui_.say("malformed.too_long", {{"length", Formula::max_length}}));
    }
}

void AnswerPad::pick_card(std::size_t index) {
    if (style_ == AnswerStyle::Formula) {
        edited(formula_.click_card(index), "card");
        return;
    }
    const MergeBoard::Pick pick = board_.pick_card(index);
    if (pick == MergeBoard::Pick::DivideByZero) {
        refuse(ui_.say("verdict.divide_by_zero"));
    } else if (pick == MergeBoard::Pick::Fraction || pick == MergeBoard::Pick::Negative) {
        refuse(pick == MergeBoard::Pick::Fraction ? Malformation::FractionStep : Malformation::NegativeStep);
    } else if (pick == MergeBoard::Pick::Refused || pick == MergeBoard::Pick::Selected) {
        edited(pick == MergeBoard::Pick::Selected, "card");
    } else {
        forget_fault();
        ui_.play("merge");
        table_.show_merge(contents(), board_.last_merge()->from, index);
        if (pick == MergeBoard::Pick::Solved) {
            submit_(*board_.answer(), false);
        } else if (pick == MergeBoard::Pick::WrongValue) {
            refuse(ui_.say("pad.merge_missed",
                           {{"value", display_text(board_.slots()[index]->value)}, {"target", puzzle_.goal().target}}));
        }
    }
}

void AnswerPad::pick_operator(Operator op) {
    if (!puzzle_.goal().signs.has(op)) {
        refuse(Malformation::SignNotAllowed);
    } else if (style_ == AnswerStyle::Formula) {
        // A second tap is a slip or a change of mind, and never a sign of its own.
        if (formula_.caret() > 0 && formula_.pieces()[formula_.caret() - 1].kind == Piece::Kind::Operator) {
            formula_.take_back();
        }
        edited(formula_.type(std::string(1, symbol_of(op))), "tile");
    } else if (board_.pick_operator(op)) {
        edited(true, "tile");
    } else if (!board_.selected()) {
        refuse(ui_.say("pad.card_first"));
    }
}

void AnswerPad::take_back() {
    edited(style_ == AnswerStyle::Formula ? formula_.take_back() : board_.undo(), "undo");
}

void AnswerPad::edited(bool changed, const std::string& sound) {
    if (!changed) {
        return;
    }
    ui_.play(sound);
    forget_fault();
    for (std::size_t index = 0; index < puzzle_.cards.size(); ++index) {
        used_at_[index] = formula_.is_used(index) ? std::optional(used_at_[index].value_or(ui_.now())) : std::nullopt;
    }
    table_.show(contents());
}

CardTable::Contents AnswerPad::contents() const {
    CardTable::Contents contents(puzzle_.cards.size());
    for (std::size_t index = 0; index < puzzle_.cards.size(); ++index) {
        CardTable::Content& content = contents[index];
        const std::optional<MergeBoard::Pile>& pile = board_.slots()[index];
        content.empty = !pile;
        content.used = formula_.is_used(index);
        content.selected = board_.selected() == index;
        content.key = style_ == AnswerStyle::Merge ? engine::key_name(merge_keys[index]) : "";
        if (pile && !pile->expression.is_number()) {
            content.value = pile->value;
            content.origin = display_text(pile->expression);
        }
    }
    return contents;
}

} // namespace twentyfour
