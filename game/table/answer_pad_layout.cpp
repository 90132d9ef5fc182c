#include "table/answer_pad.hpp"
#include "table/formula_strip.hpp"
#include "ui/basics.hpp"
#include "ui/button.hpp"
#include "ui/text_field.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace twentyfour {
namespace {

constexpr Seconds flight_time = 0.24;

void draw_mark(const Canvas& canvas, const Rect& pieces) {
    const Rect area = pieces.centered({std::max(pieces.width, 16.F), pieces.height + 10});
    canvas.box(area, {theme::vermilion, {}, 9, theme::ivory, 1.5F});
}

Button tile(const std::string& icon, Emphasis emphasis, const std::function<void()>& action) {
    return {.id = icon,
            .action = action,
            .emphasis = emphasis,
            .icon = icon,
            .quick = true,
            .repeats = engine::Repeats::WhenClicked};
}

/// Words take more of the row than signs do, and so does the main action.
void add_tile_row(Page& page, Ui& ui, const Rect& area, const std::vector<Button>& tiles) {
    std::vector<engine::Track> widths;
    widths.reserve(tiles.size());
    for (const Button& button : tiles) {
        const float wordy = page.is_wide() ? 1.85F : 1.2F;
        widths.emplace_back(Share{!button.label.empty()                                       ? wordy
                                  : !button.keys.empty() && button.emphasis == Emphasis::Main ? 1.4F
                                                                                              : 1});
    }
    std::vector<Rect> places(tiles.size());
    engine::divide(area, engine::Direction::Across, page.is_wide() ? 11 : theme::small_gap, widths, places);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        add_button(page, ui, places[index], tiles[index]);
    }
}

} // namespace

void AnswerPad::lay_out(Page& page, const TableLayout& layout, const Options& options) {
    table_.lay_out(page, layout, [this](std::size_t index) { pick_card(index); });
    add_notes(page, layout.pad_rows().notes, options);
    add_bar(page, layout, options.shows_value);
    add_tiles(page, layout.pad_rows().tiles);
}

void AnswerPad::add_notes(Page& page, const Rect& area, const Options& options) const {
    const std::vector<std::string>& notes = options.notes;
    const TextStyle style = theme::strong.colored(theme::bright_gold);
    const Color plate = theme::night.faded(0.85F);
    const Goal& goal = puzzle_.goal();
    // A child who cannot divide yet has never heard of a step that is not whole.
    const bool warns_of_fractions = goal.whole_steps && goal.signs.has(Operator::Divide);
    if (!fault_.empty()) {
        add_warning(page, fault_, area);
    } else if (notes.size() == 2 && page.is_wide()) {
        add_pill(page, notes[0], area.column(0, 2, 10), style.right(), plate);
        add_pill(page, notes[1], area.column(1, 2, 10), style, plate);
    } else if (!notes.empty()) {
        add_pill(page, fmt::to_string(fmt::join(notes, " ")), area, style.centered(), plate);
    } else if (options.names_goal) {
        add_pill(page, ui_.say(warns_of_fractions ? "pad.goal_whole" : "pad.goal", {{"target", goal.target}}), area,
                 theme::large.colored(theme::bright_gold).centered(), plate);
    }
}

void AnswerPad::add_bar(Page& page, const TableLayout& layout, bool shows_value) {
    const Rect area = layout.pad_rows().bar;
    const bool is_formula = style_ == AnswerStyle::Formula;
    const int target = puzzle_.goal().target;
    const std::optional<Rational> value = shows_value && is_formula ? formula_.value() : std::nullopt;
    const auto [inside, outcome] = formula_and_value(area);
    const Color color = !value ? theme::quiet : *value == target ? theme::gold : theme::ivory;
    const Caption goal =
        page.line("= " + display_text(value.value_or(target)), outcome, theme::figure(outcome, color).right());
    const char* advice = !is_formula         ? "pad.merge_prompt"
                         : page.shows_keys() ? "pad.formula_prompt"
                                             : "pad.touch_prompt";
    const Caption prompt =
        empty() ? page.line(ui_.say(advice), inside.inset(12, 0), theme::body.colored(theme::quiet)) : Caption{};
    const FormulaStrip strip = is_formula ? FormulaStrip(page.typesetter(), formula_.pieces(), puzzle_, inside)
                                          : FormulaStrip(page.typesetter(), board_.text(), puzzle_, inside);

    std::array<FormulaStrip::Flight, most_cards> flights;
    for (int index = 0; index < std::ssize(puzzle_.cards); ++index) {
        if (used_at_[index] && ui_.motion() > 0) {
            flights[index] = {layout.places(puzzle_.cards.size()).balanced(index).center(),
                              engine::progress(ui_.now() - *used_at_[index], flight_time)};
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
            canvas.box(gap.centered({3, area.height * 0.6F}), {.fill = theme::ivory, .radius = 1.5F});
        }
    };
    page.add({.id = "formula",
              .bounds = area,
              .description = text(),
              .takes_focus = false,
              .point = [=, this](Point at, bool) { formula_.set_caret(strip.gap_near(at.x)); }},
             paint);
}

std::vector<Button> AnswerPad::sign_tiles() {
    std::vector<Button> tiles;
    for (const Operator op : puzzle_.goal().signs.list()) {
        tiles.push_back(tile(operator_icon(op), board_.waiting_operator() == op ? Emphasis::Main : Emphasis::Tile,
                             [this, op] { pick_operator(op); }));
    }
    return tiles;
}

std::vector<Button> AnswerPad::editing_tiles(const Page& page) {
    const auto start_again = [this] {
        ui_.play("undo");
        clear();
    };
    Button clear_button{.id = "clear",
                        .label = ui_.say("pad.clear"),
                        .action = start_again,
                        .keys = {SDLK_DELETE},
                        .enabled = !empty(),
                        .quick = true};
    Button undo{.id = "undo",
                .action = [this] { take_back(); },
                .keys = {SDLK_BACKSPACE},
                .enabled = !empty(),
                .quick = true,
                .repeats = engine::Repeats::WhileHeld};
    if (style_ == AnswerStyle::Merge) {
        undo.label = ui_.say("pad.undo");
        return {undo, clear_button};
    }
    std::vector<Button> tiles;
    if (puzzle_.variant.has_use_for_brackets()) {
        tiles = {tile("open", Emphasis::Tile, [this] { type("("); }),
                 tile("close", Emphasis::Tile, [this] { type(")"); })};
    }
    if (!page.is_wide() || !page.shows_keys()) { // A finger has no right button and no Backspace.
        undo.icon = "undo";
        tiles.push_back(undo);
    }
    tiles.push_back(clear_button);
    tiles.push_back({.id = "equals",
                     .action = [this] { submit_(formula_.text(), false); },
                     .keys = {SDLK_RETURN},
                     .emphasis = Emphasis::Main,
                     .icon = "equals",
                     .quick = true});
    return tiles;
}

void AnswerPad::add_tiles(Page& page, const Rect& area) {
    std::vector<Button> signs = sign_tiles();
    const std::vector<Button> editing = editing_tiles(page);
    if (page.is_wide()) {
        signs.insert(signs.end(), editing.begin(), editing.end());
        add_tile_row(page, ui_, area, signs);
    } else {
        add_tile_row(page, ui_, area.row(0, 2, theme::small_gap), signs);
        add_tile_row(page, ui_, area.row(1, 2, theme::small_gap), editing);
    }
}

} // namespace twentyfour
