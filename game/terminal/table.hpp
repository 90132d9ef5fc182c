#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twentyfour::terminal {

/// `text` with control characters, direction overrides and invalid UTF-8 replaced by U+FFFD, so that printing what
/// a user typed cannot drive the terminal.
std::string printable(std::string_view text);

/// How many columns of a terminal `text` fills. Chinese characters and emoji take two.
int display_width(std::string_view text);

enum class Align { Left, Right };

struct Column {
    std::string heading;
    Align align = Align::Left;
};

/// One cell for each column. An empty row stands for rows that are left out.
using Row = std::vector<std::string>;

/// The headings, a rule and the rows, aligned and made printable.
std::string format_table(const std::vector<Column>& columns, const std::vector<Row>& rows);

/// One line of RFC 4180 CSV. Cells are written as they are, apart from quoting: see `spreadsheet_text`.
std::string format_csv_row(const Row& row);

/// Users' text for a CSV cell, with an apostrophe before anything that a spreadsheet would run as a formula.
std::string spreadsheet_text(std::string_view text);

} // namespace twentyfour::terminal
