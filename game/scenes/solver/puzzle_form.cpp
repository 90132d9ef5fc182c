#include "scenes/solver/puzzle_form.hpp"

#include "rules/characters.hpp"
#include "solver/solver.hpp"
#include "table/card_art.hpp"
#include "ui/basics.hpp"
#include "ui/text_field.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

constexpr float card_width = 144;
constexpr float card_pitch = 160;

/// 0, which is out of range, for anything but a whole number.
int read_target(std::string_view text) {
    const std::u32string characters = plain_characters(text);
    const std::u32string_view digits = trimmed(characters);
    return !digits.empty() && std::ranges::all_of(digits, is_digit) ? number_of(digits) : 0;
}

/// The start of what was typed, short enough to quote in a sentence.
std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 10;
    const std::u32string characters = decode_utf8(text);
    return encode_utf8(characters.substr(0, longest)) + (characters.size() > longest ? "…" : "");
}

/// As on the command line, but short, and with the deck called what the screen calls it.
std::string describe_briefly(ListFault fault, Deck deck, const Messages& messages) {
    fault.item = excerpt(fault.item);
    if (fault.kind == ListFault::Kind::NotInDeck) {
        return messages("solver.not_in_deck", {{"item", fault.item}, {"deck", display_name(deck, messages)}});
    }
    return describe(fault, deck, messages);
}

} // namespace

PuzzleForm::PuzzleForm(Context& context, std::span<const Card> cards, Deck deck)
    : context_(context), puzzle_{.deck = deck} {
    for (std::size_t place = 0; place < cards.size(); ++place) {
        suits_.at(place) = cards[place].suit;
        numbers_.insert(fmt::format("{} ", to_text(cards[place].rank)));
    }
    read();
}

bool PuzzleForm::handle(const engine::Event& event) {
    if (engine::key_of(event) == SDLK_TAB) {
        context_.drop_focus();
        turn_to(entry_ == Entry::Target ? Entry::Cards : Entry::Target);
        return true;
    }
    if (!editor().handle(event)) {
        return false;
    }
    context_.drop_focus();
    read();
    return true;
}

void PuzzleForm::lay_out(Page& page, Rect& area) {
    add_table(page, area.cut_top(card_width * card_proportion, 22));
    const std::vector<Button> tiles = entry_ == Entry::Cards ? rank_tiles() : digit_tiles();
    const Rect row = area.cut_top(66, 14);
    const int count = static_cast<int>(tiles.size());
    for (int index = 0; index < count; ++index) {
        // The label is laid over the tile, since a button's own margins would leave it no room.
        Button tile = tiles[index];
        const std::string label = std::exchange(tile.label, {});
        const Rect place = row.column(index, count, 7);
        add_button(page, context_, place, tile);
        if (!label.empty()) {
            const Color color = tile.emphasis == Emphasis::Tile ? theme::ink : theme::ivory;
            add_label(page, label, place.inset(6).moved({0, -2}),
                      theme::title.colored(color.faded(tile.enabled ? 1 : 0.5F)).centered());
        }
    }
    add_fields(page, area.cut_top(92, 18));
}

void PuzzleForm::set_deck(Deck deck) {
    puzzle_.deck = deck;
    read();
}

void PuzzleForm::clear() {
    puzzle_.cards.clear();
    target_ = engine::LineEditor(std::to_string(standard_target));
    entry_ = Entry::Cards;
    rewrite();
}

std::optional<std::string> PuzzleForm::refusal() const {
    if (fault_) {
        return describe_briefly(*fault_, puzzle_.deck, context_.messages());
    }
    if (puzzle_.target < 1 || puzzle_.target > max_target) {
        return context_.say("solver.bad_target", {{"highest", max_target}});
    }
    return std::nullopt;
}

void PuzzleForm::add_table(Page& page, const Rect& area) {
    const std::size_t places = std::max(puzzle_.cards.size(), hand_size);
    for (std::size_t place = 0; place < places; ++place) {
        const Point center = place_in_row(area, card_pitch, place, places);
        const Rect bounds = Rect::around(center, {card_width, area.height});
        add_box(
            page, bounds.inset(2),
            {.fill = theme::night.faded(0.3F), .radius = 10, .border = theme::quiet.faded(0.3F), .border_width = 1});
        if (place >= puzzle_.cards.size()) {
            add_sprite(page, suit_sprite(suits_[place]), bounds.centered({52, 52}), theme::quiet.faded(0.16F));
            continue;
        }
        const PuzzleCard& card = puzzle_.cards[place];
        page.add({.id = fmt::format("card.{}", place),
                  .bounds = bounds,
                  .description = to_text(card),
                  .activate = [this, place] { remove(place); }},
                 [=, deck = puzzle_.deck, age = context_.now() - laid_at_[place],
                  motion = context_.motion()](const Canvas& canvas, const ControlState& state) {
                     const float drop = 22 * (1 - engine::ease_out(engine::progress(age, 0.35))) * motion;
                     draw_puzzle_card(canvas, card, deck, card_width, center + Point{0, drop}, age);
                     draw_focus_ring(canvas, bounds, 10, state);
                     const Rect badge = Rect::around({bounds.right() - 8, bounds.y + 8}, {32, 32});
                     canvas.faded(state.hover).box(badge, {.fill = theme::vermilion, .radius = 16});
                     canvas.faded(state.hover).sprite("icons/cross", badge.inset(7), theme::ivory);
                 });
    }
}

void PuzzleForm::add_fields(Page& page, Rect area) {
    const auto add_field = [&](Rect place, const std::string& id, Entry entry, engine::LineEditor& text) {
        const bool active = &text == &editor();
        Rect above = place.cut_top(26, 4).inset(6, 0);
        above.cut_left(add_label(page, context_.say("solver." + id), above, theme::strong.sized(18)).width, 10);
        if (!active) {
            page.add([key = above.cut_left(44).inset(0, 2)](const Canvas& canvas) {
                draw_keycap(canvas, key, key_label(SDLK_TAB), theme::ivory);
            });
        }
        const std::string example = entry == Entry::Cards ? context_.say("solver.example") : "";
        add_text_field(page, context_, place, {id, example, active, [this, entry] { turn_to(entry); }}, text);
    };
    add_field(area.cut_right(190), "target", Entry::Target, target_);
    add_sprite(page, "icons/right", area.cut_right(60).cut_bottom(62).centered({30, 30}), theme::gold);
    add_field(area, "numbers", Entry::Cards, numbers_);
}

std::vector<Button> PuzzleForm::rank_tiles() {
    const bool has_room = puzzle_.cards.size() < max_operands;
    std::vector<Button> tiles;
    for (int number = 1; number <= static_cast<int>(highest_rank(puzzle_.deck)); ++number) {
        const std::string name(to_text(static_cast<Rank>(number)));
        const auto pick = [this, name] {
            context_.play("card");
            rewrite(name + " ");
        };
        tiles.push_back(
            {"rank." + name, name, pick, {}, Emphasis::Tile, {}, has_room, true, engine::Repeats::WhenClicked});
    }
    const auto begin_number = [this] {
        rewrite();
        turn_to(Entry::LargeNumber);
    };
    tiles.push_back({.id = "large_number", .label = "…99", .action = begin_number, .enabled = has_room});
    return tiles;
}

std::vector<Button> PuzzleForm::digit_tiles() {
    const auto sends = [this](const engine::Event& event) {
        return [this, event] {
            editor().handle(event);
            read();
        };
    };
    std::vector<Button> tiles;
    for (const char character : std::string_view("1234567890")) {
        const std::string digit(1, character);
        tiles.push_back({"digit." + digit, digit, sends(engine::TextInput{digit}), {}, Emphasis::Tile});
    }
    tiles.push_back({"erase", key_label(SDLK_BACKSPACE), sends(engine::KeyPress{SDLK_BACKSPACE})});
    for (Button& tile : tiles) {
        tile.repeats = engine::Repeats::WhenClicked;
    }
    tiles.push_back({.id = "digits_done", .action = [this] { turn_to(Entry::Cards); }, .icon = "check"});
    return tiles;
}

void PuzzleForm::turn_to(Entry entry) {
    if (entry == Entry::Target && entry_ != Entry::Target) {
        target_ = engine::LineEditor(target_.text()); // All selected, so that the first digit replaces it.
    }
    entry_ = entry;
}

void PuzzleForm::rewrite(std::string_view more) {
    numbers_ = engine::LineEditor();
    for (const PuzzleCard& card : puzzle_.cards) {
        numbers_.insert(to_text(card) + " ");
    }
    numbers_.insert(more);
    read();
}

void PuzzleForm::remove(std::size_t place) {
    context_.play("undo");
    const auto offset = static_cast<std::ptrdiff_t>(place);
    puzzle_.cards.erase(puzzle_.cards.begin() + offset);
    std::rotate(suits_.begin() + offset, suits_.begin() + offset + 1, suits_.end());
    entry_ = Entry::Cards;
    rewrite();
}

void PuzzleForm::read() {
    puzzle_.target = read_target(target_.text());
    // The reader wants two cards at least, so a shorter list is read with two more after it.
    auto list = parse_operands(numbers_.text(), puzzle_.deck);
    const auto* fault = std::get_if<ListFault>(&list);
    const bool is_short = fault != nullptr && fault->kind == ListFault::Kind::WrongCount && fault->count < min_operands;
    if (is_short) {
        list = parse_operands(numbers_.text() + " 1 1", puzzle_.deck);
    }
    if (const auto* operands = std::get_if<std::vector<Operand>>(&list)) {
        fault_.reset();
        lay_cards(std::span(*operands).first(operands->size() - (is_short ? min_operands : 0)));
    } else {
        fault_ = std::get<ListFault>(list);
    }
}

void PuzzleForm::lay_cards(std::span<const Operand> operands) {
    std::vector<PuzzleCard> cards;
    for (const Operand& operand : operands) {
        const std::size_t place = cards.size();
        cards.push_back({operand.value});
        if (operand.rank) {
            cards.back().face = Card{*operand.rank, suits_.at(place)};
        }
        if (place >= puzzle_.cards.size() || puzzle_.cards[place] != cards.back()) {
            laid_at_.at(place) = context_.now();
        }
    }
    puzzle_.cards = std::move(cards);
}

} // namespace twentyfour
