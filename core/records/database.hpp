#pragma once

#include "records/store_error.hpp"

#include <array>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

/// A thin layer over SQLite. Every failure is thrown as a StoreError.
namespace twentyfour::sql {

/// One run of a prepared statement. Parameters are bound, and each row's columns are read, from left to right.
class Statement {
public:
    explicit Statement(sqlite3_stmt* prepared);

    void bind(std::integral auto number) { bind_integer(static_cast<std::int64_t>(number)); }
    void bind(double number);
    void bind(std::string_view text);
    template <typename Value>
    void bind(const std::optional<Value>& value) {
        value ? bind(*value) : bind_null();
    }

    /// Binds every column of the row that `source` is at.
    void bind_row(const Statement& source);

    /// Moves to the next row. False when there are no more.
    bool next();

    std::int64_t wide_integer();
    int integer() { return static_cast<int>(wide_integer()); }
    double real();
    std::string text();
    /// If the next column is NULL, passes over it and gives true.
    bool skip_null();

    /// What `read` makes of each remaining row.
    template <std::invocable<Statement&> Read>
    auto all(Read read) {
        std::vector<std::invoke_result_t<Read, Statement&>> rows;
        while (next()) {
            rows.push_back(read(*this));
        }
        return rows;
    }

    /// What `read` makes of the next row, if there is one.
    template <std::invocable<Statement&> Read>
    auto first(Read read) {
        return next() ? std::optional(read(*this)) : std::nullopt;
    }

private:
    void bind_integer(std::int64_t number);
    void bind_null();

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

enum class Access {
    ReadWrite, ///< Creates the file if it is missing.
    ReadOnly,  ///< Changes nothing and creates no file, so it also works in a read-only folder and on a full disk.
};

/// How long a change to the records waits for another copy of the game to finish its own.
inline constexpr std::chrono::milliseconds brief_patience{250};

/// One connection, for one thread at a time.
class Database {
public:
    /// Opens `file`. A statement waits up to `patience` for another connection's lock.
    Database(const std::filesystem::path& file, Access access, std::chrono::milliseconds patience);

    /// An empty database that goes when it is closed.
    static Database temporary() { return {}; }

    /// Makes each commit outlast a power cut, with the quickest kind of journal that works where the file is.
    void prepare_to_write();

    /// Each text is prepared once and kept, so it must not be run again while its Statement is alive.
    template <typename... Parameters>
    Statement query(std::string_view text, const Parameters&... parameters) const {
        Statement statement(prepared(text));
        (statement.bind(parameters), ...);
        return statement;
    }

    /// The first column of the first row, or 0 if there is no row or it is NULL.
    template <typename... Parameters>
    std::int64_t number(std::string_view text, const Parameters&... parameters) const {
        Statement statement = query(text, parameters...);
        return statement.next() ? statement.wide_integer() : 0;
    }

    /// Runs one statement to its end, and gives the number of rows that it changed.
    template <typename... Parameters>
    int run(std::string_view text, const Parameters&... parameters) {
        for (Statement statement = query(text, parameters...); statement.next();) {
        }
        return changes();
    }

    /// Runs any number of statements.
    void run_script(const std::string& script);

    /// Lets statements call `function` by `name`.
    void define(const char* name, std::string (*function)(std::string_view));

    /// Copies every page to a new file, as they stood at one moment.
    void copy_to(const std::filesystem::path& file) const;

    /// Whether the file has been renamed or removed since it was opened.
    bool has_moved() const;
    /// A reader may have taken no locks. This throws StoreFault::Locked if the file has been written under it.
    void require_unchanged() const;

private:
    friend class Transaction;

    using Prepared = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    Database() { open("", Access::ReadWrite); }
    void open(const std::string& uri, Access access);
    sqlite3_stmt* prepared(std::string_view text) const;
    int changes() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_{nullptr, nullptr};
    std::filesystem::path file_;
    bool is_shared_ = false;
    std::optional<std::filesystem::file_time_type> unlocked_at_version_;
    mutable std::map<std::string, Prepared, std::less<>> prepared_;
};

/// A database is its main file, and the logs that SQLite keeps beside it. The main file comes last.
inline constexpr std::array<std::string_view, 4> file_suffixes{"-wal", "-shm", "-journal", ""};

inline std::filesystem::path with_suffix(std::filesystem::path file, std::string_view suffix) {
    return file += suffix;
}

bool is_missing_or_empty(const std::filesystem::path& file);
/// With its logs, which must never be applied to another database of the same name.
void remove_database(const std::filesystem::path& file);

/// Takes the write lock at once, and rolls back unless it is committed.
class Transaction {
public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database& database_;
};

} // namespace twentyfour::sql
