#pragma once

#include "duel/elo.hpp"
#include "records/database.hpp"

#include <array>
#include <string>

namespace twentyfour {

/// A player on a server's ladder.
struct Contender {
    std::string id; ///< The hash of the player's token.
    std::string name;
    int rating = duel::first_rating;
    int wins = 0;
    int losses = 0;

    friend bool operator==(const Contender&, const Contender&) = default;
};

struct DuelResult {
    struct Entrant {
        std::string id;
        std::string name;
        int score = 0;
    };

    Entrant winner;
    Entrant loser;
};

/// What a result did to the ladder.
struct RatingChange {
    Contender winner;
    Contender loser;
    int stake = 0;
};

/// A server's ladder and results. For one thread at a time; every failure is thrown as a StoreError.
class LadderFile {
public:
    static std::filesystem::path path_in(const std::filesystem::path& data_folder) { return data_folder / "ladder.db"; }

    /// Makes the file if there is none. One that is damaged, or from a later version, is left as it is.
    explicit LadderFile(const std::filesystem::path& data_folder);

    [[nodiscard]] std::vector<Contender> standings() const;

    /// Saves the result and both new ratings, or nothing.
    RatingChange record(const DuelResult& result, std::chrono::sys_seconds finished);

private:
    Contender move_rating(const DuelResult::Entrant& entrant, int change, bool won);

    sql::Database database_;
};

} // namespace twentyfour
