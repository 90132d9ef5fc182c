#include "records/schema.hpp"

namespace twentyfour {
namespace {

// The first five tables hold the facts. The rest are tallies, kept up as each hand is saved, so that no screen has to
// read more than a few rows however many games there are.
constexpr const char* version_1 = R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE players (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL);

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL, deck TEXT NOT NULL, seconds INTEGER NOT NULL, solvable_only INTEGER NOT NULL,
    day TEXT NOT NULL,
    UNIQUE (mode, day, deck, seconds, solvable_only));

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    token INTEGER NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board INTEGER NOT NULL REFERENCES boards,
    endless INTEGER NOT NULL, custom INTEGER NOT NULL, ranked INTEGER NOT NULL, started INTEGER NOT NULL,
    score INTEGER NOT NULL DEFAULT 0, time_ms INTEGER NOT NULL DEFAULT 0, hands INTEGER NOT NULL DEFAULT 0);
CREATE INDEX games_by_player ON games (player, id, board);
CREATE INDEX games_by_merit ON games (player, board, score DESC, time_ms, id) WHERE ranked;

CREATE TABLE hands (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cards TEXT NOT NULL, answer TEXT NOT NULL, outcome TEXT NOT NULL, points INTEGER NOT NULL,
    time_ms INTEGER NOT NULL, hints INTEGER NOT NULL, wrong_tries INTEGER NOT NULL,
    technique TEXT, difficulty REAL, rating REAL, finished INTEGER NOT NULL,
    PRIMARY KEY (game, number)) WITHOUT ROWID;

CREATE TABLE bests (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board INTEGER NOT NULL, game INTEGER NOT NULL, score INTEGER NOT NULL, time_ms INTEGER NOT NULL,
    PRIMARY KEY (player, board)) WITHOUT ROWID;
CREATE INDEX bests_by_rank ON bests (board, score DESC, time_ms, game);

CREATE TABLE game_counts (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board INTEGER NOT NULL, games INTEGER NOT NULL,
    PRIMARY KEY (player, board)) WITHOUT ROWID;

CREATE TABLE careers (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    score INTEGER NOT NULL, time_ms INTEGER NOT NULL, hands INTEGER NOT NULL, games INTEGER NOT NULL,
    last_played INTEGER NOT NULL);
CREATE INDEX careers_by_rank ON careers (score DESC, time_ms, player);

CREATE TABLE rated_hands (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ordinal INTEGER NOT NULL, game INTEGER NOT NULL, number INTEGER NOT NULL,
    PRIMARY KEY (player, ordinal)) WITHOUT ROWID;

CREATE TABLE solving_times (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ordinal INTEGER NOT NULL, total_ms INTEGER NOT NULL, finished INTEGER NOT NULL,
    PRIMARY KEY (player, ordinal)) WITHOUT ROWID;

CREATE TABLE techniques (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    technique TEXT NOT NULL, hands INTEGER NOT NULL, solved INTEGER NOT NULL,
    PRIMARY KEY (player, technique)) WITHOUT ROWID;

CREATE TABLE solved_hands (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    card_values TEXT NOT NULL,
    PRIMARY KEY (player, card_values)) WITHOUT ROWID;
)sql";

// Boards gain a variant and a level. Tokens and notes had a file of their own, duels.db.
constexpr const char* version_2 = R"sql(
CREATE TABLE new_boards (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL, deck TEXT NOT NULL, card_count INTEGER NOT NULL, board_target INTEGER NOT NULL,
    signs TEXT NOT NULL, whole_steps INTEGER NOT NULL,
    seconds INTEGER NOT NULL, solvable_only INTEGER NOT NULL, day TEXT NOT NULL, level INTEGER NOT NULL,
    UNIQUE (mode, day, deck, seconds, solvable_only, card_count, board_target, signs, whole_steps, level));
INSERT INTO new_boards SELECT id, mode, deck, 4, 24, '+-*/', 0, seconds, solvable_only, day, 0 FROM boards;
DROP TABLE boards;
ALTER TABLE new_boards RENAME TO boards;

ALTER TABLE hands ADD COLUMN target INTEGER NOT NULL DEFAULT 24;
ALTER TABLE hands ADD COLUMN paused_ms INTEGER NOT NULL DEFAULT 0;

CREATE TABLE tokens (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    server TEXT NOT NULL, token TEXT NOT NULL,
    PRIMARY KEY (player, server)) WITHOUT ROWID;

CREATE TABLE notes (subject TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
)sql";

// Each player has settings of their own, which start as the computer's were. The old rows stay, for the players of a
// duels.db that is yet to be taken in.
constexpr const char* version_3 = R"sql(
CREATE TABLE preferences (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL, value TEXT NOT NULL,
    PRIMARY KEY (player, name)) WITHOUT ROWID;

CREATE VIEW former_preferences AS
    SELECT name, value FROM settings
    WHERE name IN ('deck', 'seconds', 'endless', 'solvable_only', 'lesson_done') OR name GLOB 'free_*'
    UNION SELECT 'answer_style', ifnull((SELECT value FROM settings WHERE name = 'answer_style'), 'formula');

-- Whoever chose them may not have finished a hand.
INSERT OR IGNORE INTO players (key, name)
    SELECT nickname_key(name), name
    FROM (SELECT ifnull((SELECT value FROM settings WHERE name = 'last_nickname'), '') AS name)
    WHERE EXISTS (SELECT * FROM settings JOIN former_preferences USING (name));
INSERT INTO preferences SELECT players.id, former.name, former.value FROM players, former_preferences AS former;

-- See Store::delete_player.
CREATE VIEW deleted_players AS
    SELECT id, CAST(substr(key, 2) AS INTEGER) AS deleted FROM players WHERE key >= char(10) AND key < char(11);
)sql";

constexpr std::array records_scripts{version_1, version_2, version_3};

constexpr std::array duels_file_scripts{
    "CREATE TABLE notes (subject TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID"};

} // namespace

constexpr Schema records_schema = records_scripts;
constexpr Schema duels_file_schema = duels_file_scripts;

} // namespace twentyfour
