#include "terminal/puzzle_input.hpp"

#include "rules/card_list.hpp"
#include "rules/characters.hpp"
#include "words/input_error.hpp"
#include "words/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace twentyfour::terminal {
namespace {

bool is_blank(std::string_view cell) {
    return trimmed(plain_characters(cell)).empty();
}

/// Without a spreadsheet's quotes, or the ".0" that its number formats put after whole numbers.
std::string plain_cards(std::string_view text) {
    std::string cards(text);
    std::ranges::replace(cards, '"', ' ');
    for (auto point = cards.find(".0"); point != std::string::npos; point = cards.find(".0", point + 1)) {
        const auto end = std::min(cards.find_first_not_of('0', point + 1), cards.size());
        const bool follows_digit = point > 0 && is_digit(cards[point - 1]);
        if (follows_digit && (end == cards.size() || !is_digit(cards[end]))) {
            std::fill_n(&cards[point], end - point, ' ');
        }
    }
    return cards;
}

bool is_one_card(std::string_view cell) {
    // The list reader wants two cards at least, and says how many it found.
    const auto read = parse_operands(plain_cards(cell), Deck::Standard);
    const auto* const fault = std::get_if<ListFault>(&read);
    return fault != nullptr && fault->kind == ListFault::Kind::WrongCount && fault->count == 1;
}

/// A quote counts as one only where it opens a cell, and inside a quoted cell two stand for one.
std::vector<std::string> split_cells(std::string_view line, std::string_view separators) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (std::size_t place = 0; place < line.size(); ++place) {
        const char character = line[place];
        if (quoted && line.substr(place, 2) == R"("")") {
            cells.back() += line[place++];
        } else if (character == '"' && (quoted || is_blank(cells.back()))) {
            quoted = !quoted;
        } else if (!quoted && separators.find(character) != std::string_view::npos) {
            cells.emplace_back();
        } else {
            cells.back() += character;
        }
    }
    return cells;
}

} // namespace

std::vector<Operand> read_cards(std::string_view text, Deck deck, const Messages& messages) {
    auto read = parse_operands(plain_cards(text), deck);
    if (const auto* const fault = std::get_if<ListFault>(&read)) {
        throw InputError(describe(*fault, deck, messages));
    }
    return std::get<std::vector<Operand>>(std::move(read));
}

CheckCase read_check_case(std::string_view line, const Messages& messages) {
    const auto cells = split_cells(line, line.find('\t') == std::string_view::npos ? ",;" : "\t");
    const auto hand = std::ranges::find_if_not(cells, is_blank);
    auto answer = std::find_if_not(hand, cells.end(), is_one_card);
    if (answer == hand && hand != cells.end()) {
        ++answer;
    }
    if (answer == cells.end()) {
        throw InputError(messages("batch.no_answer"));
    }
    if (const auto extra = std::find_if_not(answer + 1, cells.end(), is_blank); extra != cells.end()) {
        throw InputError(messages("batch.extra_cell", {{"cell", *extra}}));
    }
    return {fmt::format("{}", fmt::join(hand, answer, " ")), *answer};
}

} // namespace twentyfour::terminal
