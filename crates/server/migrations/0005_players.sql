-- A row of `learners` is a player, and its `owner` and `chosen` are no longer read. A device is one
-- browser, or the whole of a personal server; `seats.owner` and `records.owner` are devices.

-- Whoever had games or reviews, but no learner, gets one with no name.
INSERT INTO learners (id, owner, progress, version, created, chosen)
SELECT substr(owner || '----------------------', 1, 22), owner,
    '{"format":"dvaoka-progress","version":1,"name":"","lessons":{},"current":null,'
        || '"practice":{"level":1.0,"attempts":0,"solved":[],"returning":{},"own":[]}}',
    0, MIN(since), 0
FROM (
    SELECT owner, created AS since FROM seats JOIN games ON id = game
    UNION ALL SELECT owner, played FROM reviews
) AS active
WHERE owner NOT IN (SELECT owner FROM learners)
GROUP BY owner;

-- The players that each device holds. Its current one is the one `chosen` last. `linked` is 1 if
-- the player came to it by a link.
CREATE TABLE devices (
    device TEXT NOT NULL,
    player TEXT NOT NULL,
    chosen BIGINT NOT NULL,
    added BIGINT NOT NULL,
    linked BIGINT NOT NULL,
    PRIMARY KEY (device, player)
);
CREATE INDEX devices_player ON devices (player);
INSERT INTO devices (device, player, chosen, added, linked)
SELECT owner, id, chosen, created, 0 FROM learners;

-- The SHA-256 hash of a secret that adds a player to one more device, which is then `used_by`.
CREATE TABLE player_links (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    created BIGINT NOT NULL,
    used_by TEXT
);
CREATE INDEX player_links_player ON player_links (player);

-- Whose a game is, whichever device holds the seat. Nothing tells which of a device's learners
-- played its earlier games, so each of them keeps those, and the reviews too.
CREATE TABLE player_games (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (player, game, role)
);
CREATE INDEX player_games_game ON player_games (game);
INSERT INTO player_games (player, game, role)
SELECT id, game, role FROM seats JOIN learners ON learners.owner = seats.owner;

-- From here on `reviews.owner` is a player.
INSERT INTO reviews (owner, id, record, color, played, findings, kinds)
SELECT learners.id, reviews.id, record, color, played, findings, kinds
FROM reviews JOIN learners ON learners.owner = reviews.owner;
DELETE FROM reviews WHERE owner NOT IN (SELECT id FROM learners);
