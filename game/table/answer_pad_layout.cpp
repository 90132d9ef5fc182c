#include "table/answer_pad.hpp"
#include "table/formula_strip.hpp"
#include "ui/basics.hpp"
#include "ui/button.hpp"
#include "ui/text_field.hpp"
#include "words/wording.hpp"

namespace twentyfour {
namespace {

constexpr Seconds flight_time = 0.24;

void draw_mark(const Canvas& canvas, const Rect& pieces) {
    const Rect area = pieces.centered({std::max(pieces.width, 16.F), pieces.height + 10});
    canvas.box(area, {theme::vermilion, {}, 9, theme::ivory, 1.5F});
}

} // namespace

Rect AnswerPad::area_of(const Page& page) {
    return Rect::around({page.area().center().x, 594}, {880, 216});
}

void AnswerPad::lay_out(Page& page, const Options& options) {
    table_.lay_out(page, [this](std::size_t seat) { pick_card(seat); });
    Rect rest = area_of(page).inset(20, 0);
    add_notes(page, rest.cut_top(32, 6).inset(-80, 0), options.notes);
    add_bar(page, rest.cut_top(84, 14), options.shows_value);
    add_tiles(page, rest);
}

void AnswerPad::add_notes(Page& page, const Rect& area, const std::vector<std::string>& notes) const {
    if (!fault_.empty()) {
        add_warning(page, fault_, area);
        return;
    }
    const TextStyle style = theme::strong.sized(20).colored(theme::bright_gold);
    const int count = static_cast<int>(notes.size());
    for (int index = 0; index < count; ++index) {
        // Two stand shoulder to shoulder in the middle.
        const TextStyle aligned = count == 1 ? style.centered() : index == 0 ? style.right() : style;
        add_pill(page, notes[index], area.column(index, count, 10), aligned, theme::night.faded(0.85F));
    }
}

void AnswerPad::add_bar(Page& page, const Rect& area, bool shows_value) {
    const bool is_formula = style_ == AnswerStyle::Formula;
    const std::optional<Rational> value = shows_value && is_formula ? formula_.value() : std::nullopt;
    Rect inside = area.inset(24, 11);
    const Caption goal =
        value
            ? page.line("= " + display_text(*value), inside.cut_right(130),
                        theme::title.sized(36).colored(*value == standard_target ? theme::gold : theme::ivory).right())
            : page.line("= 24", inside.cut_right(130),
                        theme::title.sized(36).colored(theme::quiet.faded(0.8F)).right());
    const Caption prompt = empty() ? page.line(ui_.say(is_formula ? "pad.formula_prompt" : "pad.merge_prompt"),
                                               inside.inset(12, 0), theme::note.sized(21))
                                   : Caption{};
    const FormulaStrip strip = is_formula ? FormulaStrip(page.typesetter(), formula_.pieces(), hand_, deck_, inside)
                                          : FormulaStrip(page.typesetter(), board_.text(), hand_, deck_, inside);

    std::array<FormulaStrip::Flight, hand_size> flights;
    for (std::size_t seat = 0; seat < hand_size; ++seat) {
        if (used_at_[seat] && ui_.motion() > 0) {
            flights[seat] = {CardTable::place_of(page, seat).center(),
                             engine::progress(ui_.now() - *used_at_[seat], flight_time)};
        }
    }
    const auto paint = [=, this](const Canvas& still, const ControlState& /*state*/) {
        const Canvas canvas = still.moved({shake_offset(ui_.now() - refused_at_) * 0.6F * ui_.motion(), 0});
        canvas.box(area, theme::framed_panel);
        canvas.caption(goal);
        canvas.caption(prompt);
        for (const Span mark : marks_) {
            draw_mark(canvas, strip.bounds(formula_.pieces_under(mark)));
        }
        strip.draw(canvas, flights);
        if (is_formula && is_caret_lit(ui_)) {
            const Rect gap = strip.bounds({formula_.caret(), formula_.caret()});
            canvas.box(gap.centered({3, 50}), {.fill = theme::ivory, .radius = 1.5F});
        }
    };
    page.add({.id = "formula",
              .bounds = area,
              .description = is_formula ? formula_.text() : board_.text(),
              .takes_focus = false,
              .point = [=, this](Point at, bool) { formula_.set_caret(strip.gap_near(at.x)); }},
             paint);
}

void AnswerPad::add_tiles(Page& page, const Rect& area) {
    constexpr float gap = 11;
    const bool is_formula = style_ == AnswerStyle::Formula;
    const float width = is_formula ? 82 : 112;
    Rect rest = area;
    const auto add_tile = [&](const std::string& icon, Emphasis emphasis, const std::function<void()>& action) {
        add_button(page, ui_, rest.cut_left(width, gap),
                   {.id = icon,
                    .action = action,
                    .emphasis = emphasis,
                    .icon = icon,
                    .quick = true,
                    .repeats = engine::Repeats::WhenClicked});
    };
    for (const Operator op : all_operators) {
        add_tile(operator_icon(op), board_.waiting_operator() == op ? Emphasis::Main : Emphasis::Tile,
                 [this, op] { pick_operator(op); });
    }
    const Button clear_button{.id = "clear",
                              .label = ui_.say("pad.clear"),
                              .action =
                                  [this] {
                                      ui_.play("undo");
                                      clear();
                                  },
                              .keys = {SDLK_DELETE},
                              .enabled = !empty(),
                              .quick = true};
    if (is_formula) {
        add_tile("open", Emphasis::Tile, [this] { type("("); });
        add_tile("close", Emphasis::Tile, [this] { type(")"); });
        add_button(page, ui_, rest.cut_left(152, gap), clear_button);
        add_button(page, ui_, rest,
                   {.id = "equals",
                    .action = [this] { submit_(formula_.text(), false); },
                    .keys = {SDLK_RETURN},
                    .emphasis = Emphasis::Main,
                    .icon = "equals",
                    .quick = true});
    } else {
        add_button(page, ui_, rest.column(0, 2, gap),
                   {.id = "undo",
                    .label = ui_.say("pad.undo"),
                    .action = [this] { take_back(); },
                    .keys = {SDLK_BACKSPACE},
                    .enabled = !empty(),
                    .quick = true,
                    .repeats = engine::Repeats::WhileHeld});
        add_button(page, ui_, rest.column(1, 2, gap), clear_button);
    }
}

} // namespace twentyfour
