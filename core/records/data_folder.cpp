#include "records/data_folder.hpp"

#include "records/schema.hpp"
#include "records/store.hpp"
#include "records/utf8_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace twentyfour {
namespace {

namespace fs = std::filesystem;

/// About 3,000 games.
constexpr std::uintmax_t small_size = 4 << 20;
/// A database is its write-ahead log, that log's index and the main file.
constexpr std::array<std::string_view, 3> database_suffixes{"-wal", "-shm", ""};
constexpr std::string_view unsaved_prefix = "unsaved-";

/// Keeps other copies of the game from moving files in the folder. It is the write lock of an empty database, which
/// works on every platform and is let go if the program is killed.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder)
        : file_(folder / "records.lock", sql::Access::ReadWrite, std::chrono::seconds(2)), transaction_(file_) {}

private:
    sql::Database file_;
    sql::Transaction transaction_;
};

fs::path with_suffix(fs::path file, std::string_view suffix) {
    return file += suffix;
}

bool is_missing_or_empty(const fs::path& file) {
    return !fs::exists(file) || fs::is_empty(file);
}

/// A quick check leaves out comparing the indexes with their tables, which is most of the work.
enum class Check { Full, Quick };

/// Whether `file` holds tables and passes SQLite's check of every page. Faults other than damage are thrown.
bool is_sound(const fs::path& file, sql::Access access, Check check = Check::Full) {
    // SQLite would take an empty file for a new database, and delete its log.
    if (is_missing_or_empty(file)) {
        return false;
    }
    try {
        const sql::Database database(file, access, Store::patience);
        if (checked_schema_version(database) == 0) {
            return false;
        }
        auto report = database.query(check == Check::Full ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)");
        return report.next() && report.text() == "ok";
    } catch (const StoreError& error) {
        if (error.fault() != StoreFault::Damaged) {
            throw;
        }
        return false;
    }
}

/// Whether `file` is a database that no one has put tables in, as it is while another copy is creating it.
bool is_blank(const fs::path& file) {
    if (is_missing_or_empty(file)) {
        return is_missing_or_empty(with_suffix(file, "-wal"));
    }
    try {
        return sql::Database(file, sql::Access::ReadWrite, Store::patience).number("PRAGMA schema_version") == 0;
    } catch (const StoreError& error) {
        if (error.fault() != StoreFault::Damaged) {
            throw;
        }
        return false;
    }
}

} // namespace

std::array<fs::path, 2> DataFolder::backups() const {
    return {path_ / "backup-1.db", path_ / "backup-2.db"};
}

bool DataFolder::is_unused() const {
    const auto is_absent = [](const fs::path& file) {
        std::error_code error;
        return !fs::exists(fs::status(file, error)) && error == std::errc::no_such_file_or_directory;
    };
    return is_absent(database()) && std::ranges::all_of(backups(), is_absent) && left_for_later().empty();
}

bool DataFolder::is_small() const {
    return !fs::exists(database()) || fs::file_size(database()) <= small_size;
}

bool DataFolder::needs_checking() const {
    return is_small() || fs::exists(suspect_marker());
}

fs::path DataFolder::set_aside() const {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
        aside = path_ / fmt::format("damaged-{}.db", number);
    }
    // The log may hold the latest hands, and must never be applied to another database.
    for (const std::string_view suffix : database_suffixes) {
        if (const fs::path file = with_suffix(database(), suffix); fs::exists(file)) {
            fs::rename(file, with_suffix(aside, suffix));
        }
    }
    return fs::exists(aside) ? aside : fs::path();
}

std::optional<Recovery> DataFolder::recover() const {
    const FolderLock lock(path_);
    // This is settled first, since another copy may fill a blank database at any moment.
    const bool blank = is_blank(database());
    if (!blank && is_sound(database(), sql::Access::ReadWrite)) {
        fs::remove(suspect_marker());
        return std::nullopt;
    }
    const auto candidates = backups();
    const auto* backup =
        std::ranges::find_if(candidates, [](const fs::path& file) { return is_sound(file, sql::Access::ReadOnly); });
    const bool restored = backup != candidates.end();
    if (!restored && blank) {
        return std::nullopt;
    }
    // The copy comes first, so that a full disk leaves everything where it was.
    const fs::path copy = with_suffix(database(), ".new");
    if (restored) {
        fs::copy_file(*backup, copy, fs::copy_options::overwrite_existing);
    }
    const Recovery recovery{.set_aside = set_aside(), .restored = restored};
    if (restored) {
        fs::rename(copy, database());
    }
    fs::remove(suspect_marker());
    return recovery;
}

void DataFolder::back_up() const {
    const FolderLock lock(path_);
    const auto [newest, older] = backups();
    if (fs::exists(newest)) {
        const fs::path log = with_suffix(database(), "-wal");
        const auto copied = fs::last_write_time(newest);
        const auto changed = fs::last_write_time(is_missing_or_empty(log) ? database() : log);
        // A backup from the future means that the clock has been set back, so its age is unknown.
        const auto age = fs::file_time_type::clock::now() - copied;
        if (age >= age.zero() && (changed < copied || (!is_small() && age < std::chrono::hours(24)))) {
            return;
        }
    }
    const fs::path copy = path_ / "backup.new";
    fs::remove(copy);
    try {
        sql::Database(database(), sql::Access::ReadWrite, Store::patience).copy_to(copy);
        if (!is_sound(copy, sql::Access::ReadOnly, is_small() ? Check::Full : Check::Quick)) {
            throw StoreError(StoreFault::Damaged, "the copy is not sound");
        }
    } catch (const StoreError& error) {
        fs::remove(copy);
        if (error.fault() == StoreFault::Damaged) {
            std::ofstream marker(suspect_marker());
        }
        throw;
    }
    if (fs::exists(newest)) {
        fs::rename(newest, older);
    }
    fs::rename(copy, newest);
}

void DataFolder::leave_for_later(std::span<const PlayedHand> hands) const {
    const fs::path file = path_ / fmt::format("{}{}", unsaved_prefix, static_cast<std::int64_t>(hands.back().game.id));
    // It gets the name that others look for only once it is whole.
    try {
        Store(file).save(hands);
    } catch (const StoreError&) {
        for (const std::string_view suffix : database_suffixes) {
            fs::remove(with_suffix(file, suffix));
        }
        throw;
    }
    fs::rename(file, with_suffix(file, ".db"));
}

std::vector<fs::path> DataFolder::left_for_later() const {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(path_, missing)) {
        if (to_utf8(entry.path().filename()).starts_with(unsaved_prefix) && entry.path().extension() == ".db") {
            files.push_back(entry.path());
        }
    }
    return files;
}

} // namespace twentyfour
