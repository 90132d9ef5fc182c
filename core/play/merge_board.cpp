#include "play/merge_board.hpp"

#include "judge/judge.hpp"

namespace twentyfour {

MergeBoard::MergeBoard(const Puzzle& puzzle) : goal_(puzzle.goal()) {
    for (const int value : puzzle.values()) {
        slots_.emplace_back(Pile{value, Expression(value)});
    }
}

MergeBoard::Pick MergeBoard::pick_card(std::size_t slot) {
    if (!slots_.at(slot)) {
        return Pick::Refused;
    }
    if (!operator_ || selected_ == slot) {
        selected_ = slot;
        operator_.reset();
        return Pick::Selected;
    }
    return join(*selected_, *operator_, slot, slot);
}

MergeBoard::Pick MergeBoard::join(std::size_t left, Operator op, std::size_t right, std::size_t into) {
    const auto value = calculate(slots_.at(left)->value, op, slots_.at(right)->value);
    if (!value) {
        return Pick::DivideByZero;
    }
    if (const std::optional<Malformation> fault = fault_of_step(*value, goal_)) {
        return fault == Malformation::FractionStep ? Pick::Fraction : Pick::Negative;
    }
    const std::size_t from = into == left ? right : left;
    history_.push_back({slots_, {from, into}});
    slots_[into] = Pile{*value, Expression(slots_[left]->expression, op, slots_[right]->expression)};
    slots_[from].reset();
    selected_ = into;
    operator_.reset();

    if (!is_finished()) {
        return Pick::Merged;
    }
    return value == goal_.target ? Pick::Solved : Pick::WrongValue;
}

bool MergeBoard::pick_operator(Operator op) {
    if (!selected_ || is_finished() || !goal_.signs.has(op)) {
        return false;
    }
    operator_ = op;
    return true;
}

bool MergeBoard::undo() {
    if (empty()) {
        return false;
    }
    if (operator_) {
        operator_.reset();
        return true;
    }
    selected_.reset();
    if (!history_.empty()) {
        const std::size_t left = history_.back().merge.from;
        slots_ = history_.back().slots;
        history_.pop_back();
        // A chain goes on from where it was, with another sign.
        selected_ = slots_[left]->expression.is_number() ? std::nullopt : std::optional(left);
    }
    return true;
}

void MergeBoard::clear() {
    while (undo()) {
    }
}

std::optional<MergeBoard::Merge> MergeBoard::last_merge() const {
    return history_.empty() ? std::nullopt : std::optional(history_.back().merge);
}

std::string MergeBoard::digits_at(std::size_t slot) const {
    const std::optional<Pile>& pile = slots_[slot];
    return pile && pile->value.is_whole() && !(operator_ && selected_ == slot) ? to_text(pile->value) : "";
}

std::optional<std::size_t> MergeBoard::slot_showing(std::string_view digits) const {
    std::optional<std::size_t> found;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (digits_at(slot) == digits && (!found || selected_ == slot)) {
            found = slot;
        }
    }
    return found;
}

bool MergeBoard::starts_a_card(std::string_view digits) const {
    bool starts = false;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        starts = starts || digits_at(slot).starts_with(digits);
    }
    return starts;
}

std::vector<Rational> MergeBoard::position() const {
    std::vector<Rational> values;
    for (const auto& pile : slots_) {
        if (pile) {
            values.push_back(pile->value);
        }
    }
    return values;
}

std::string MergeBoard::text() const {
    std::string text;
    const auto add_part = [&text](const std::string& part) { text.append(text.empty() ? "" : ", ").append(part); };
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot] && !slots_[slot]->expression.is_number() && slot != selected_) {
            add_part(to_text(slots_[slot]->expression));
        }
    }
    if (selected_) {
        const Expression& left = slots_[*selected_]->expression;
        // Writing it with a stand-in 0 on the right gives the left side the brackets it is about to need.
        add_part(to_text(operator_ ? Expression(left, *operator_, Expression(0)) : left));
        if (operator_) {
            text.pop_back();
        }
    }
    return text;
}

std::optional<std::string> MergeBoard::answer() const {
    if (!is_finished()) {
        return std::nullopt;
    }
    const Pile& last = *slots_[history_.back().merge.into];
    return last.value == goal_.target ? std::optional(to_text(last.expression)) : std::nullopt;
}

} // namespace twentyfour
