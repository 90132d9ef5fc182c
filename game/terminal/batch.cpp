#include "terminal/batch.hpp"

#include "rules/characters.hpp"
#include "terminal/line_reader.hpp"
#include "terminal/table.hpp"
#include "words/input_error.hpp"

#include <nlohmann/json.hpp>

#include <istream>
#include <ostream>

namespace twentyfour::terminal {
namespace {

/// Spreadsheets save an empty row as its separators, and old Windows tools end a file with Ctrl-Z.
bool is_empty_row(std::string_view line) {
    return plain_characters(line).find_first_not_of(U" ,;、\"\x1A") == std::u32string::npos;
}

const std::string& readable_text(const LineReader::Line& line, const Messages& messages) {
    if (line.fault == LineReader::Line::Fault::TooLong) {
        throw InputError(messages("batch.too_long", {{"limit", LineReader::max_line_bytes}}));
    }
    if (line.fault == LineReader::Line::Fault::NotUnicode) {
        throw InputError(messages("batch.not_unicode"));
    }
    return line.text;
}

std::string error_line(std::size_t number, std::string_view error, bool json, const Messages& messages) {
    return json ? nlohmann::ordered_json{{"line", number}, {"error", printable(error)}}.dump()
                : printable(messages("batch.error", {{"line", number}, {"error", error}}));
}

} // namespace

void run_batch(std::istream& input, std::ostream& output, bool json, const Messages& messages,
               const CaseHandler& handle) try {
    std::size_t errors = 0;
    std::size_t first_error = 0;
    LineReader reader(input, output);
    for (auto line = reader.next(); line && output; line = reader.next()) {
        try {
            if (const std::string& text = readable_text(*line, messages); !is_empty_row(text)) {
                output << handle(text) << '\n';
            }
        } catch (const InputError& error) {
            first_error = errors++ == 0 ? line->number : first_error;
            output << error_line(line->number, error.what(), json, messages) << '\n';
        }
    }
    if (errors > 0 && output.flush()) {
        throw InputError(messages("batch.skipped", {{"count", errors}, {"line", first_error}}));
    }
} catch (const std::ios_base::failure& failure) {
    throw std::runtime_error(messages("batch.unreadable", {{"reason", failure.code().message()}}));
}

} // namespace twentyfour::terminal
