#pragma once

#include "records/recovery.hpp"
#include "records/schema.hpp"

namespace twentyfour {

/// A database with its two backups: it checks, copies, sets aside and restores.
/// Failures are thrown as StoreError or std::filesystem::filesystem_error.
class BackedUpFile {
public:
    /// Adds to `sound` what it lacks of `salvaged`, and says how many games or duels that was.
    using Rescue = int (*)(sql::Database sound, sql::Database salvaged);

    struct Kind {
        Recovery::Subject subject;
        std::string_view name;   ///< Of the database and its lock, without an extension.
        std::string_view prefix; ///< Of the names of its backups and of what is set aside.
        Schema schema;
        Rescue rescue;
    };

    BackedUpFile(std::filesystem::path folder, const Kind& kind) : folder_(std::move(folder)), kind_(kind) {}

    std::filesystem::path database() const { return own_file(".db"); }
    /// The newest first. They need not exist.
    std::array<std::filesystem::path, 2> backups() const;

    /// Whether checking or copying the database takes too little time to notice.
    bool is_small() const;
    /// Whether `recover` should look at the database before it is opened. A small one is always worth the time.
    bool needs_checking() const;
    /// Checks the whole database. If it is not sound, sets it aside, and puts in its place the newest sound backup with
    /// whatever newer can be read. This also makes the first database, so an empty file is always a damaged one.
    std::optional<Recovery> recover() const;
    /// Copies the database to the newest backup if it has changed and is sound, unless that backup is younger than
    /// `rest` or, for a large database, than a day.
    void back_up(std::chrono::hours rest = {}) const;

    /// Gives `take` the rows of another file in the folder, and then removes it, or sets it aside if some were lost.
    /// `take` must be safe to repeat, and says how many games it added.
    std::optional<Recovery> absorb(const std::filesystem::path& file, Recovery::Subject subject, Schema schema,
                                   const std::function<int(sql::Database)>& take) const;

private:
    std::filesystem::path own_file(std::string_view extension) const;
    std::filesystem::path prefixed(std::string_view name) const;
    std::filesystem::path set_aside(const std::filesystem::path& file) const;

    std::filesystem::path folder_;
    Kind kind_;
};

} // namespace twentyfour
