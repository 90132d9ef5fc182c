#include "records/notebook.hpp"

#include "records/schema.hpp"

#include <array>

namespace twentyfour {
namespace {

constexpr std::array notebook_scripts{
    "CREATE TABLE notes (subject TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID"};

} // namespace

Notebook::Notebook(const std::filesystem::path& data_folder, Worker& worker)
    : file_(data_folder / "duels.db"), worker_(worker) {
    try {
        const sql::Database database(file_, sql::Access::ReadOnly, std::chrono::milliseconds(100));
        for (auto row = database.query("SELECT subject, text FROM notes"); row.next();) {
            const std::string subject = row.text();
            notes_[subject] = row.text();
        }
    } catch (const StoreError&) {
        // There is no file before the first note.
    }
}

std::optional<std::string> Notebook::read(const std::string& subject) const {
    const auto note = notes_.find(subject);
    return note == notes_.end() ? std::nullopt : std::optional(note->second);
}

void Notebook::write(const std::string& subject, const std::string& text) {
    if (read(subject) == text) {
        return;
    }
    notes_[subject] = text;
    worker_.submit([file = file_, subject, text] {
        open_with_schema(file, notebook_scripts).run("REPLACE INTO notes (subject, text) VALUES (?, ?)", subject, text);
    });
}

} // namespace twentyfour
