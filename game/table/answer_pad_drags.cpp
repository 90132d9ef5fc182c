// Dragging on the answer pad. A card or a tile acts as it is pressed, which is taken back if it is then carried off.

#include "table/answer_pad.hpp"
#include "ui/basics.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

/// A drag that is over this soon, and ends on nothing, was a click by a hand already on its way to the next.
constexpr Seconds flick_time = 0.2;

/// A child aims at the bar more than they hit it.
Rect bar_reach(const TableLayout& layout) {
    const TableLayout::PadRows pad = layout.pad_rows();
    return pad.goal.joined(pad.bar).joined(Rect(pad.bar).moved({0, -30}));
}

/// Askew on the other card, so that both can be read.
Point resting_on(const Rect& place) {
    return place.center() + Point{place.width * 0.26F, place.height * 0.07F};
}

} // namespace

void AnswerPad::press(const std::function<void()>& action) {
    before_press_ = pair_ ? std::nullopt : std::optional(answer_);
    action();
}

void AnswerPad::lift() {
    if (before_press_) {
        answer_ = *before_press_;
        table_.turn_face_up();
        edited(true, "");
    }
}

bool AnswerPad::is_free(std::size_t index) const {
    return answer_.board.slots()[index] && !answer_.formula.is_used(index);
}

CardTable::Carried AnswerPad::carried_by(const TableLayout& layout, std::size_t index, const engine::Drag& drag) const {
    CardTable::Carried carried{index, table_.place(layout, index).center() + (drag.position - drag.start)};
    // Some aim with the card, and some with the finger, which has the last word.
    for (const Point aim : {carried.center, drag.position}) {
        for (std::size_t other = 0; other < puzzle_.cards.size(); ++other) {
            if (other != index && is_free(other) && table_.place(layout, other).contains(aim)) {
                carried.over = other;
            }
        }
    }
    if (bar_reach(layout).contains(drag.position)) {
        carried.over.reset();
    }
    return carried;
}

std::optional<CardTable::Carried> AnswerPad::carried_card(const Page& page, const TableLayout& layout) const {
    if (pair_) {
        return CardTable::Carried{pair_->dropped, resting_on(table_.place(layout, pair_->onto)), pair_->onto};
    }
    for (std::size_t index = 0; page.drag() && before_press_ && index < puzzle_.cards.size(); ++index) {
        if (page.drag()->control == CardTable::control_id(index) && is_free(index)) {
            return carried_by(layout, index, *page.drag());
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> AnswerPad::gap_under_drag(const Page& page, const TableLayout& layout,
                                                     const FormulaStrip& strip) const {
    const bool is_over_bar = page.drag() && before_press_ && bar_reach(layout).contains(page.drag()->position);
    return is_over_bar ? std::optional(strip.gap_near(page.drag()->position.x)) : std::nullopt;
}

bool AnswerPad::drop_as_tap(const TableLayout& layout, const FormulaStrip& strip, const engine::Drag& drag,
                            const Rect& home, const std::function<void()>& action) {
    if (bar_reach(layout).contains(drag.position)) {
        answer_.formula.set_caret(strip.gap_near(drag.position.x));
        action();
        answer_.formula.set_caret(answer_.formula.pieces().size());
        return true;
    }
    const bool is_tap = home.contains(drag.position) || drag.age < flick_time;
    if (is_tap) {
        action();
    }
    return is_tap;
}

void AnswerPad::drop_card(const TableLayout& layout, const FormulaStrip& strip, std::size_t index,
                          const engine::Drag& drag) {
    if (!before_press_ || !is_free(index)) {
        return;
    }
    const CardTable::Carried carried = carried_by(layout, index, drag);
    if (carried.over && answer_.formula.value()) {
        // Straight after a card, the pair's bracket would multiply unseen.
        table_.put_back(index, carried.center);
        refuse(ui_.say("pad.sign_first"));
        return;
    }
    if (carried.over) {
        // The larger comes first, as taking away needs.
        const MergeBoard::Slots& slots = answer_.board.slots();
        pair_ = {index, *carried.over, slots[index]->value >= slots[*carried.over]->value};
        paired_at_ = ui_.now();
        ui_.play("card");
        return;
    }
    drop_as_tap(layout, strip, drag, table_.place(layout, index), [&] { pick_card(index); });
    if (bar_reach(layout).contains(drag.position)) {
        used_at_[index] = used_at_[index] ? std::optional(engine::long_ago) : std::nullopt; // It is there already.
    } else {
        table_.put_back(index, carried.center);
    }
}

void AnswerPad::drop_sign_on_card(const TableLayout& layout, Operator op, Point position) {
    for (std::size_t index = 0; index < puzzle_.cards.size(); ++index) {
        if (!is_free(index) || !table_.place(layout, index).contains(position)) {
            continue;
        }
        const std::vector<Piece>& pieces = answer_.formula.pieces();
        const bool has_left_side = is_formula() ? !pieces.empty() && (pieces.back().card || pieces.back().text == ")")
                                                : answer_.board.selected().value_or(index) != index;
        if (!has_left_side) {
            pick_card(index);
        }
        pick_operator(op);
        if (has_left_side) {
            pick_card(index);
        }
    }
}

void AnswerPad::join_pair(Operator op) {
    const Pair pair = *pair_;
    Formula& formula = answer_.formula;
    if (!formula.empty()) {
        formula.type("(");
        formula.click_card(pair.left());
        formula.type(std::string(1, symbol_of(op)));
        formula.click_card(pair.right());
        formula.type(")");
        edited(true, "tile");
        return;
    }
    // Whoever drops one card on another expects them to become one, so this hand goes on in Merge.
    const MergeBoard::Pick pick = answer_.board.join(pair.left(), op, pair.right(), pair.onto);
    if (!answer_.board.empty()) {
        answer_.style = AnswerStyle::Merge;
    }
    take_in(pick, 0);
}

void AnswerPad::add_carried(Page& page, const TableLayout& layout, const std::optional<CardTable::Carried>& card) {
    const std::optional<engine::Drag>& drag = page.drag();
    if (card && (pair_ || !bar_reach(layout).contains(drag->position))) {
        table_.lay_out_carried(page, layout, *card);
    } else if (card) { // It must not hide the place that it is going to.
        page.add([label = display_text(answer_.board.slots()[card->index]->value),
                  suit = puzzle_.cards[card->index].suit,
                  place = Rect::around(drag->position - Point{0, 52}, {62, 62})](const Canvas& canvas) {
            canvas.box(place.moved({0, 5}), {.fill = engine::black.faded(0.5F), .radius = 9, .blur = 9});
            draw_small_card(canvas, place, label, suit);
        });
    } else if (drag && before_press_ && page.find(drag->control) != nullptr && !drag->control.starts_with("card.")) {
        page.add([icon = "icons/" + drag->control,
                  place = Rect::around(drag->position - Point{0, 48}, {60, 62})](const Canvas& canvas) {
            draw_button_plate(canvas, place, Emphasis::Main, {})
                .sprite(icon, place.inset(13).moved({0, -2}), theme::umber);
        });
    }
    if (pair_) {
        add_sign_popup(page, layout);
    }
}

void AnswerPad::add_sign_popup(Page& page, const TableLayout& layout) {
    constexpr float padding = 10;
    const Goal& goal = puzzle_.goal();
    const std::vector<Operator> signs = goal.signs.list();
    const int count = static_cast<int>(signs.size());
    const Size size{std::max(static_cast<float>(count) * 80 + 12, 252.F), 156};
    // Clear of the pair if the cards leave room for that, and else over their feet.
    const Rect card = table_.place(layout, pair_->onto);
    const Rect room = layout.cards.inset(0, -10);
    const bool fits_above = card.y - size.height * 0.8F > room.y;
    const float top = fits_above ? card.y + 8 - size.height : card.bottom() - 4;
    const Rect panel{std::clamp(resting_on(card).x - size.width / 2 - card.width * 0.13F, room.x,
                                std::max(room.right() - size.width, room.x)),
                     std::clamp(top, room.y, room.bottom() + (page.is_wide() ? 46 : 0) - size.height), size.width,
                     size.height};

    const MergeBoard::Slots& slots = answer_.board.slots();
    const Rational left = slots[pair_->left()]->value;
    const Rational right = slots[pair_->right()]->value;
    const bool order_matters =
        left != right && !goal.whole_steps && (goal.signs.has(Operator::Divide) || goal.needs_negative_steps());
    const float shown = engine::ease_out(engine::progress(ui_.now() - paired_at_ + 0.03, 0.14));
    page.group(shown, {0, 14 * (1 - shown) * ui_.motion()}, [&] {
        add_box(page, panel.moved({0, 8}),
                {.fill = engine::black.faded(0.5F), .radius = 22, .blur = 18, .is_hollow = true});
        add_box(page, panel, {theme::night, {}, 22, theme::gold, 2});
        auto [sum, tiles] = rows(panel.inset(padding), 6, 60, Share{});
        if (order_matters) {
            add_button(page, ui_, sum.cut_right(64, 4),
                       {.id = "pair.swap",
                        .action = [this] { pair_->is_dropped_first = !pair_->is_dropped_first; },
                        .icon = "swap"});
            sum.cut_left(20);
        }
        const auto [first, slot, second] = columns(sum, 10, Share{}, 38, Share{});
        add_label(page, display_text(left), first, theme::figure(first.inset(0, 8)).right());
        add_box(page, slot.square(), {theme::gold.faded(0.14F), {}, 19, theme::gold, 2.5F});
        add_label(page, display_text(right), second, theme::figure(second.inset(0, 8)));
        for (int index = 0; index < count; ++index) {
            const Operator op = signs[index];
            add_button(page, ui_, tiles.column(index, count, theme::small_gap),
                       {.id = "pair." + operator_icon(op),
                        .action = [this, op] { pick_operator(op); },
                        .emphasis = Emphasis::Tile,
                        .icon = operator_icon(op),
                        .quick = true});
        }
    });
    page.set_background_action([this, center = resting_on(card)] {
        table_.put_back(pair_->dropped, center);
        edited(true, "undo");
    });
}

} // namespace twentyfour
