#include "table/answer_pad.hpp"

#include "platform/keyboard.hpp"
#include "text/unicode.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

/// By where they are, so that they lie under the left hand on every layout.
constexpr std::array merge_keys{SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_F};

/// Whatever the formula editor would take as an operator is one in Merge too.
std::optional<Operator> operator_typed(std::string_view text) {
    Formula reader({}, Deck::Standard);
    reader.type(text);
    const bool is_operator = reader.pieces().size() == 1 && reader.pieces().front().kind == Piece::Kind::Operator;
    return is_operator ? std::optional(reader.pieces().front().op) : std::nullopt;
}

} // namespace

AnswerPad::AnswerPad(Ui& ui, AnswerStyle style, Submit submit)
    : ui_(ui), style_(style), submit_(std::move(submit)), table_(ui) {}

void AnswerPad::deal(const Hand& hand, Deck deck) {
    hand_ = hand;
    deck_ = deck;
    table_.deal(hand, deck);
    clear();
}

void AnswerPad::set_style(AnswerStyle style) {
    style_ = style;
    clear();
}

void AnswerPad::clear() {
    formula_ = Formula(hand_, deck_);
    board_ = MergeBoard(hand_, deck_);
    used_at_ = {};
    forget_fault();
    table_.show(seats());
}

void AnswerPad::refuse(std::string reason, std::vector<Span> marks) {
    fault_ = std::move(reason);
    marks_ = std::move(marks);
    refused_at_ = ui_.now();
    ui_.play("fault");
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
        const auto* const seat = std::ranges::find(merge_keys, key.position);
        if (seat != merge_keys.end()) {
            pick_card(seat - merge_keys.begin());
        }
        return seat != merge_keys.end();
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
            for (const Seat& seat : seats()) {
                keys += (keys.empty() ? "" : " ") + seat.key;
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

void AnswerPad::pick_card(std::size_t seat) {
    if (style_ == AnswerStyle::Formula) {
        edited(formula_.click_card(seat), "card");
        return;
    }
    const MergeBoard::Pick pick = board_.pick_card(seat);
    if (pick == MergeBoard::Pick::DivideByZero) {
        refuse(ui_.say("verdict.divide_by_zero"));
    } else if (pick == MergeBoard::Pick::Refused || pick == MergeBoard::Pick::Selected) {
        edited(pick == MergeBoard::Pick::Selected, "card");
    } else {
        forget_fault();
        ui_.play("merge");
        table_.show_merge(seats(), board_.last_merge()->from, seat);
        if (pick == MergeBoard::Pick::Solved) {
            submit_(*board_.answer(), false);
        } else if (pick == MergeBoard::Pick::WrongValue) {
            refuse(ui_.say("pad.merge_missed", {{"value", display_text(board_.slots()[seat]->value)}}));
        }
    }
}

void AnswerPad::pick_operator(Operator op) {
    if (style_ == AnswerStyle::Formula) {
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
    for (std::size_t seat = 0; seat < hand_size; ++seat) {
        used_at_[seat] = formula_.is_used(seat) ? std::optional(used_at_[seat].value_or(ui_.now())) : std::nullopt;
    }
    table_.show(seats());
}

CardTable::Seats AnswerPad::seats() const {
    CardTable::Seats seats;
    for (std::size_t index = 0; index < hand_size; ++index) {
        Seat& seat = seats[index];
        const std::optional<MergeBoard::Pile>& pile = board_.slots()[index];
        seat.empty = !pile;
        seat.used = formula_.is_used(index);
        seat.selected = board_.selected() == index;
        seat.key = style_ == AnswerStyle::Merge ? engine::key_name(merge_keys[index]) : "";
        if (pile && !pile->expression.is_number()) {
            seat.value = pile->value;
            seat.origin = display_text(pile->expression);
        }
    }
    return seats;
}

} // namespace twentyfour
