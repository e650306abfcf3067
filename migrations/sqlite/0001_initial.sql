-- The database's own clock, so that queries read the same in both dialects.
CREATE VIEW db_time AS SELECT CAST(unixepoch('subsec') * 1000 AS INTEGER) AS ms;

-- Minutes of service. Every `expires` is on this clock, so an outage expires nothing.
CREATE TABLE service_clock (
    minutes INTEGER NOT NULL,
    ticked_at INTEGER NOT NULL,
    -- Written by each readiness check, to prove that writing works.
    checks INTEGER NOT NULL
) STRICT;
INSERT INTO service_clock VALUES (0, 0, 0);

CREATE TABLE players (
    id BLOB PRIMARY KEY,
    name TEXT NOT NULL,
    -- Null once the guest has played.
    expires INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_expiry ON players (expires) WHERE expires IS NOT NULL;

CREATE TABLE tokens (
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    hash BLOB NOT NULL,
    PRIMARY KEY (player, hash)
) STRICT, WITHOUT ROWID;

-- A room's log is its `snapshot`, or the record of its `game`, then its events from `base` on.
CREATE TABLE rooms (
    id BLOB PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    creator BLOB NOT NULL,
    -- lobby, playing, ended or closed. A closed room only keeps its code out of use.
    phase TEXT NOT NULL,
    snapshot BLOB,
    game BLOB,
    base INTEGER NOT NULL DEFAULT 0,
    -- Grows each time the room is loaded; only the latest load may write.
    epoch INTEGER NOT NULL DEFAULT 0,
    -- The node that has it loaded, for as long as that is in `nodes`.
    owner BLOB,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX rooms_by_expiry ON rooms (expires);
CREATE INDEX open_rooms_by_creator ON rooms (creator) WHERE phase IN ('lobby', 'playing');

CREATE TABLE events (
    room BLOB NOT NULL REFERENCES rooms ON DELETE CASCADE,
    -- The offset of these bytes in all that the room has ever logged.
    position INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

-- One row for each commit, holding the events of every room in it until they settle into `events`.
CREATE TABLE journal (id INTEGER PRIMARY KEY, appends BLOB NOT NULL) STRICT;

CREATE TABLE games (
    -- In the order of ending, and never used again.
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id BLOB NOT NULL UNIQUE,
    ended_at INTEGER NOT NULL,
    record BLOB NOT NULL
) STRICT;

CREATE TABLE participations (
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    game INTEGER NOT NULL,
    -- Null unless the game was rated.
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- Glicko-2.
CREATE TABLE ratings (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    rated_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX established_ratings ON ratings (rating DESC) WHERE deviation <= 110;

-- Players who want a quick match. One can be paired until `here_until`, and then has a `code`.
CREATE TABLE seekers (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    since INTEGER NOT NULL,
    here_until INTEGER NOT NULL,
    code TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE transfers (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What the engine has worked out, in postcard. It can always be worked out again.
CREATE TABLE analyses (
    subject BLOB PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    analysis BLOB NOT NULL
) STRICT;
CREATE INDEX analyses_by_game ON analyses (game);

-- Random keys that the server makes on first use.
CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE practice_bests (
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    -- As UTF-8, since a seed may hold any character and PostgreSQL's text may not.
    seed BLOB NOT NULL,
    moves INTEGER NOT NULL,
    walls_hit INTEGER NOT NULL,
    PRIMARY KEY (player, seed)
) STRICT, WITHOUT ROWID;

-- Each player's first attempt at a day's maze.
CREATE TABLE daily_attempts (
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    code TEXT NOT NULL,
    -- Null while under way, and 0 for a player who gave up.
    moves INTEGER,
    walls_hit INTEGER,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_spread (
    day INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, moves)
) STRICT, WITHOUT ROWID;

-- Players whom the host has renamed or removed, so that running servers can tell their rooms.
CREATE TABLE moderations (number INTEGER PRIMARY KEY AUTOINCREMENT, player BLOB NOT NULL) STRICT;

-- The leases of a cluster's nodes. A node whose lease lapses comes back under a new id.
CREATE TABLE nodes (
    id BLOB PRIMARY KEY,
    address TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
