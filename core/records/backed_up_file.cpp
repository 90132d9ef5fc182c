#include "records/backed_up_file.hpp"

#include "records/salvage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace twentyfour {
namespace {

namespace fs = std::filesystem;
using sql::is_missing_or_empty;
using sql::with_suffix;

/// About 3,000 games.
constexpr std::uintmax_t small_size = 4 << 20;
constexpr std::chrono::seconds lock_patience{2};

/// Keeps other copies of the game from moving the files. It is the write lock of an empty database, which works on
/// every platform and is let go if the program is killed.
class FolderLock {
public:
    explicit FolderLock(const fs::path& file) {
        // The file holds nothing, so damage to it says nothing of the database, and emptying it loses nothing.
        if (meets_damage([&] { take(file); })) {
            file_.reset();
            fs::resize_file(file, 0);
            take(file);
        }
    }

private:
    void take(const fs::path& file) {
        transaction_.emplace(file_.emplace(file, sql::Access::ReadWrite, lock_patience));
    }

    std::optional<sql::Database> file_;
    std::optional<sql::Transaction> transaction_;
};

/// A quick check leaves out comparing the indexes with their tables, which is most of the work.
enum class Check { Full, Quick };

/// Whether `file` holds tables and passes SQLite's check of every page. Faults other than damage are thrown.
bool is_sound(const fs::path& file, Schema schema, sql::Access access, Check check = Check::Full) {
    bool passed = false;
    // SQLite would take an empty file for a new database, and delete its log.
    if (!is_missing_or_empty(file)) {
        meets_damage([&] {
            const sql::Database database(file, access, sql::brief_patience);
            if (checked_version(database, schema) > 0) {
                auto report =
                    database.query(check == Check::Full ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)");
                passed = report.next() && report.text() == "ok";
            }
        });
    }
    return passed;
}

fs::file_time_type::duration age_of(const fs::path& file) {
    return fs::file_time_type::clock::now() - fs::last_write_time(file);
}

} // namespace

std::array<fs::path, 2> BackedUpFile::backups() const {
    return {prefixed("backup-1.db"), prefixed("backup-2.db")};
}

bool BackedUpFile::is_small() const {
    return !fs::exists(database()) || fs::file_size(database()) <= small_size;
}

bool BackedUpFile::needs_checking() const {
    return is_small() || fs::exists(own_file(".suspect"));
}

std::optional<Recovery> BackedUpFile::recover() const {
    fs::create_directories(folder_);
    const FolderLock lock(own_file(".lock"));
    if (is_sound(database(), kind_.schema, sql::Access::ReadWrite)) {
        fs::remove(own_file(".suspect"));
        return std::nullopt;
    }

    // The new database is made whole first, so that a full disk leaves everything where it was.
    const fs::path copy = own_file(".db.new");
    sql::remove_database(copy);
    Recovery recovery{.subject = kind_.subject};
    bool was_in_use = fs::exists(database()) || !is_missing_or_empty(own_file(".db-wal"));
    for (const fs::path& backup : backups()) {
        was_in_use = was_in_use || fs::exists(backup);
        if (!recovery.backup_made && is_sound(backup, kind_.schema, sql::Access::ReadOnly)) {
            fs::copy_file(backup, copy);
            recovery.backup_made =
                std::chrono::round<std::chrono::seconds>(std::chrono::system_clock::now() - age_of(backup));
        }
    }
    recovery.rescued = kind_.rescue(open_to_write(copy, kind_.schema, {}), salvage(database(), kind_.schema).rows);

    if (was_in_use) {
        recovery.file = set_aside(database());
        recovery.harm = recovery.file.empty() ? Recovery::Harm::Missing : Recovery::Harm::Damaged;
    }
    fs::rename(copy, database());
    fs::remove(own_file(".suspect"));
    return was_in_use ? std::optional(recovery) : std::nullopt;
}

void BackedUpFile::back_up(std::chrono::hours rest) const {
    const FolderLock lock(own_file(".lock"));
    const auto [newest, older] = backups();
    if (fs::exists(newest)) {
        const fs::path log = own_file(".db-wal");
        const bool has_changed =
            fs::last_write_time(is_missing_or_empty(log) ? database() : log) >= fs::last_write_time(newest);
        // A backup from the future means that the clock has been set back, so its age is unknown.
        const auto age = age_of(newest);
        if (age >= age.zero() && (!has_changed || age < (is_small() ? rest : std::chrono::hours(24)))) {
            return;
        }
    }

    const fs::path copy = prefixed("backup.new");
    sql::remove_database(copy);
    try {
        sql::Database(database(), sql::Access::ReadWrite, sql::brief_patience).copy_to(copy);
        if (!is_sound(copy, kind_.schema, sql::Access::ReadOnly, is_small() ? Check::Full : Check::Quick)) {
            throw StoreError(StoreFault::Damaged, "the copy is not sound");
        }
    } catch (const StoreError& error) {
        sql::remove_database(copy);
        if (error.fault() == StoreFault::Damaged) {
            std::ofstream marker(own_file(".suspect"));
        }
        throw;
    }
    if (fs::exists(newest)) {
        fs::rename(newest, older);
    }
    fs::rename(copy, newest);
}

std::optional<Recovery> BackedUpFile::absorb(const fs::path& file, Recovery::Subject subject, Schema schema,
                                             const std::function<int(sql::Database)>& take) const {
    const FolderLock lock(own_file(".lock"));
    if (!fs::exists(file)) {
        return std::nullopt; // Another copy of the game has taken it.
    }
    // A fault of this file is no reason to distrust the database.
    std::optional<Salvage> found;
    if (fault_in([&] { found = salvage(file, schema); })) {
        return Recovery{subject, Recovery::Harm::Unreadable, file};
    }
    const int rescued = take(std::move(found->rows));
    if (!found->is_whole) {
        return Recovery{.subject = subject, .file = set_aside(file), .rescued = rescued};
    }
    sql::remove_database(file);
    return std::nullopt;
}

fs::path BackedUpFile::own_file(std::string_view extension) const {
    return with_suffix(folder_ / kind_.name, extension);
}

fs::path BackedUpFile::prefixed(std::string_view name) const {
    return folder_ / fmt::format("{}{}", kind_.prefix, name);
}

/// Gives its new name, or none if only its logs were there.
fs::path BackedUpFile::set_aside(const fs::path& file) const {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
        aside = prefixed(fmt::format("damaged-{}.db", number));
    }
    // The log may hold the latest changes, and must never be applied to another database.
    for (const std::string_view suffix : sql::file_suffixes) {
        if (const fs::path part = with_suffix(file, suffix); fs::exists(part)) {
            fs::rename(part, with_suffix(aside, suffix));
        }
    }
    return fs::exists(aside) ? aside : fs::path();
}

} // namespace twentyfour
