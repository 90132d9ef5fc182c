#include "records/database.hpp"

#include "records/utf8_path.hpp"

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

std::string uri_of(const std::filesystem::path& file, Access access) {
    std::string uri = "file:";
    for (const char character : to_utf8(file)) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(character));
    }
    if (access == Access::ReadWrite) {
        return uri;
    }
    // A reader would create the write-ahead log and its index. With nothing in the log, it needs neither.
    std::error_code missing;
    const auto log_size = std::filesystem::file_size(std::filesystem::path(file) += "-wal", missing);
    return uri + (missing || log_size == 0 ? "?immutable=1" : "");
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
    : connection_(nullptr, sqlite3_close_v2) {
    const int flags = access == Access::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(uri_of(file, access).c_str(), &connection, flags | SQLITE_OPEN_URI, nullptr);
    connection_.reset(connection);
    check(result, connection);
    // SQLite falls back on reading, and would then leave behind a read-only log that blocks later writes.
    if (access == Access::ReadWrite && sqlite3_db_readonly(connection, "main") == 1) {
        throw StoreError(StoreFault::NotWritable, "the database is read-only");
    }
    sqlite3_busy_timeout(connection, static_cast<int>(patience.count()));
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

void Database::run_script(const std::string& script) {
    check(sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr), connection_.get());
}

int Database::changes() const {
    return sqlite3_changes(connection_.get());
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
