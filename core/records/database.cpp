#include "records/database.hpp"

#include "base/utf8_path.hpp"
#include "records/network_share.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cerrno>

namespace twentyfour::sql {
namespace {

StoreFault fault_of(sqlite3* connection) {
    switch (sqlite3_errcode(connection)) {
    case SQLITE_FULL:
        return StoreFault::DiskFull;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
        return StoreFault::Locked;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return StoreFault::Damaged;
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return StoreFault::NotWritable;
    case SQLITE_CANTOPEN:
        return sqlite3_system_errno(connection) == ENOSPC ? StoreFault::DiskFull : StoreFault::NotWritable;
    default:
        // A quota or a limit on file size shows only as a file that could not be written or grown.
        const int detail = sqlite3_extended_errcode(connection);
        const bool no_room = detail == SQLITE_IOERR_WRITE || detail == SQLITE_IOERR_SHMSIZE ||
                             sqlite3_system_errno(connection) == ENOSPC;
        return no_room ? StoreFault::DiskFull : StoreFault::InputOutput;
    }
}

void check(int result, sqlite3* connection) {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE) {
        throw StoreError(fault_of(connection), sqlite3_errmsg(connection));
    }
}

void check(int result, sqlite3_stmt* statement) {
    check(result, sqlite3_db_handle(statement));
}

std::string uri_of(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const char character : to_utf8(file)) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(character));
    }
    return uri;
}

/// A file that is missing has a version too.
std::filesystem::file_time_type version_of(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

} // namespace

Statement::Statement(sqlite3_stmt* prepared) : statement_(prepared, sqlite3_reset) {}

void Statement::bind(double number) {
    check(sqlite3_bind_double(statement_.get(), ++parameter_, number), statement_.get());
}

void Statement::bind(std::string_view text) {
    // A null pointer would bind NULL.
    const char* bytes = text.empty() ? "" : text.data();
    check(sqlite3_bind_text64(statement_.get(), ++parameter_, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
          statement_.get());
}

void Statement::bind_integer(std::int64_t number) {
    check(sqlite3_bind_int64(statement_.get(), ++parameter_, number), statement_.get());
}

void Statement::bind_null() {
    check(sqlite3_bind_null(statement_.get(), ++parameter_), statement_.get());
}

void Statement::bind_row(const Statement& source) {
    for (int column = 0; column < sqlite3_column_count(source.statement_.get()); ++column) {
        const sqlite3_value* value = sqlite3_column_value(source.statement_.get(), column);
        check(sqlite3_bind_value(statement_.get(), ++parameter_, value), statement_.get());
    }
}

bool Statement::next() {
    column_ = 0;
    const int result = sqlite3_step(statement_.get());
    check(result, statement_.get());
    return result == SQLITE_ROW;
}

std::int64_t Statement::wide_integer() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

double Statement::real() {
    return sqlite3_column_double(statement_.get(), column_++);
}

std::string Statement::text() {
    const unsigned char* bytes = sqlite3_column_text(statement_.get(), column_);
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column_++)};
}

bool Statement::skip_null() {
    const bool is_null = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
    column_ += is_null ? 1 : 0;
    return is_null;
}

Database::Database(const std::filesystem::path& file, Access access, std::chrono::milliseconds patience)
    : file_(file), is_shared_(is_network_share(file.has_parent_path() ? file.parent_path() : ".")) {
    // A reader would create the write-ahead log and its index. With nothing in the log, it can do without them, but
    // then also without locks.
    std::error_code missing;
    const auto log_size = std::filesystem::file_size(with_suffix(file, "-wal"), missing);
    if (access == Access::ReadOnly && !is_shared_ && (missing || log_size == 0)) {
        unlocked_at_version_ = version_of(file);
    }
    open(uri_of(file) + (unlocked_at_version_ ? "?immutable=1" : ""), access);
    sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
    if (is_shared_ && access == Access::ReadWrite) {
        // A write-ahead log needs shared memory, which a share does not give. Alone, SQLite can leave one without it.
        run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; "
                   "PRAGMA user_version");
    }
}

void Database::open(const std::string& uri, Access access) {
    const int flags = access == Access::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(uri.c_str(), &connection, flags | SQLITE_OPEN_URI, nullptr);
    connection_ = {connection, sqlite3_close_v2};
    check(result, connection);
    // SQLite falls back on reading, and would then leave behind a read-only log that blocks later writes.
    if (access == Access::ReadWrite && sqlite3_db_readonly(connection, "main") == 1) {
        throw StoreError(StoreFault::NotWritable, "the database is read-only");
    }
}

void Database::define(const char* name, std::string (*function)(std::string_view)) {
    const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
        const std::string result =
            reinterpret_cast<decltype(function)>(sqlite3_user_data(context))(text != nullptr ? text : "");
        sqlite3_result_text(context, result.c_str(), -1, SQLITE_TRANSIENT);
    };
    check(sqlite3_create_function(connection_.get(), name, 1, SQLITE_UTF8, reinterpret_cast<void*>(function), call,
                                  nullptr, nullptr),
          connection_.get());
}

void Database::prepare_to_write() {
    run_script(is_shared_ ? "PRAGMA synchronous = EXTRA" : "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
}

sqlite3_stmt* Database::prepared(std::string_view text) const {
    auto found = prepared_.find(text);
    if (found == prepared_.end()) {
        sqlite3_stmt* statement = nullptr;
        const int result =
            sqlite3_prepare_v2(connection_.get(), text.data(), static_cast<int>(text.size()), &statement, nullptr);
        // The program's own SQL fails to compile only if a table or column has gone.
        if (result == SQLITE_ERROR) {
            throw StoreError(StoreFault::Damaged, sqlite3_errmsg(connection_.get()));
        }
        check(result, connection_.get());
        found = prepared_.emplace(text, Prepared(statement, sqlite3_finalize)).first;
    }
    return found->second.get();
}

void Database::copy_to(const std::filesystem::path& file) const {
    const Database copy(file, Access::ReadWrite, {});
    sqlite3_backup* backup = sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
    if (backup == nullptr) {
        check(SQLITE_ERROR, copy.connection_.get());
    }
    sqlite3_backup_step(backup, -1);
    check(sqlite3_backup_finish(backup), copy.connection_.get());
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::require_unchanged() const {
    if (unlocked_at_version_ && *unlocked_at_version_ != version_of(file_)) {
        throw StoreError(StoreFault::Locked, "the database changed while it was being read");
    }
}

void Database::run_script(const std::string& script) {
    check(sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr), connection_.get());
}

int Database::changes() const {
    return sqlite3_changes(connection_.get());
}

bool is_missing_or_empty(const std::filesystem::path& file) {
    return !std::filesystem::exists(file) || std::filesystem::is_empty(file);
}

void remove_database(const std::filesystem::path& file) {
    for (const std::string_view suffix : file_suffixes) {
        std::filesystem::remove(with_suffix(file, suffix));
    }
}

Transaction::Transaction(Database& database) : database_(database) {
    database_.run("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    // After a commit, and after some errors, there is nothing left to roll back.
    if (sqlite3_get_autocommit(database_.connection_.get()) == 0) {
        sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    database_.run("COMMIT");
}

} // namespace twentyfour::sql
