-- Grows a database that has a few thousand real games in it to a million, by copying their records.
-- There are 200,000 more players with ten games each, and every game's room is still there.
PRAGMA cache_size = -1000000;
BEGIN;
CREATE TEMP TABLE samples AS SELECT record FROM games;
CREATE TEMP TABLE crowd AS
    SELECT CAST(printf('%06d', value) || randomblob(10) AS BLOB) AS id FROM generate_series(1, 200000);
INSERT INTO players SELECT id, 'Curious Dormouse', NULL FROM crowd;
INSERT INTO tokens SELECT id, randomblob(32) FROM crowd;
INSERT INTO ratings
    SELECT id, 1500 + random() % 400, 130 + random() % 70, 0.06, 10, unixepoch() * 1000 FROM crowd;
INSERT INTO games (id, ended_at, record)
    SELECT randomblob(16), unixepoch() * 1000 - 2 * 86400000,
        (SELECT record FROM samples WHERE rowid = 1 + value % (SELECT MAX(rowid) FROM samples))
    FROM generate_series(1, 1000000);
INSERT OR IGNORE INTO participations
    SELECT (SELECT id FROM crowd WHERE rowid = 1 + number * step % 200000), number, NULL, NULL
    FROM games, (SELECT 7919 AS step UNION SELECT 104729);
INSERT OR IGNORE INTO rooms (id, code, creator, phase, game, base, epoch, expires)
    SELECT CAST(printf('%07d', number) || randomblob(9) AS BLOB), hex(randomblob(3)), randomblob(16),
        'ended', id, 900, 1, 44640 + number / 25
    FROM games;
COMMIT;
