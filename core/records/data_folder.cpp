#include "records/data_folder.hpp"

#include "base/utf8_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace twentyfour {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unsaved_prefix = "unsaved-";

int rescue_records(sql::Database sound, sql::Database salvaged) {
    return Store(std::move(sound)).take_in(Store(std::move(salvaged)));
}

} // namespace

DataFolder::DataFolder(const fs::path& path)
    : BackedUpFile(path, {Recovery::Subject::Records, "records", "", records_schema, rescue_records}), path_(path) {}

bool DataFolder::is_unused() const {
    const auto is_absent = [](const fs::path& file) {
        std::error_code error;
        return !fs::exists(fs::status(file, error)) && error == std::errc::no_such_file_or_directory;
    };
    return is_absent(database()) && std::ranges::all_of(backups(), is_absent) && left_for_later().empty();
}

void DataFolder::leave_for_later(std::span<const PlayedHand> hands) const {
    const fs::path file = path_ / fmt::format("{}{}", unsaved_prefix, std::random_device()());
    // It gets the name that others look for only once it is whole.
    try {
        Store(file).save(hands);
    } catch (const StoreError&) {
        sql::remove_database(file);
        throw;
    }
    fs::rename(file, sql::with_suffix(file, ".db"));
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

std::vector<Recovery> DataFolder::gather_into(Store& store) const {
    std::vector<Recovery> recoveries;
    const auto gather = [&](const fs::path& file, Recovery::Subject subject, Schema schema, const auto& take) {
        if (const std::optional<Recovery> recovery = absorb(file, subject, schema, take)) {
            recoveries.push_back(*recovery);
        }
    };
    for (const fs::path& file : left_for_later()) {
        gather(file, Recovery::Subject::UnsavedHands, records_schema,
               [&](sql::Database rows) { return store.take_in_games(Store(std::move(rows))); });
    }
    if (const fs::path file = path_ / "duels.db"; fs::exists(file)) {
        gather(file, Recovery::Subject::DuelRatings, duels_file_schema, [&](const sql::Database& rows) {
            store.take_in_duels_file(rows);
            return 0;
        });
    }
    return recoveries;
}

} // namespace twentyfour
