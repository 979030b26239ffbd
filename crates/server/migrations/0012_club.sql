-- `id` is the player's, and `state` the member as JSON. `version` counts its changes and every
-- pairing, which is how two nodes never seat one player twice. The rest follows from `state`.
CREATE TABLE club_members (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    handle TEXT NOT NULL,
    name TEXT NOT NULL,
    listed BIGINT NOT NULL,
    points BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX club_members_handle ON club_members (handle);
CREATE INDEX club_members_name ON club_members (name);
CREATE INDEX club_members_table ON club_members (listed, points);

-- `target` is empty in an open offer, and `pool` is the same for all that could be matched.
CREATE TABLE club_offers (
    id TEXT PRIMARY KEY,
    maker TEXT NOT NULL,
    target TEXT NOT NULL,
    pool TEXT NOT NULL,
    live BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX club_offers_maker ON club_offers (maker);
CREATE INDEX club_offers_target ON club_offers (target, pool);

-- `id` is the game's. `version` is 0 until its result has been taken, and counts changes after.
CREATE TABLE club_games (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    created BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX club_games_black ON club_games (black);
CREATE INDEX club_games_white ON club_games (white);
CREATE INDEX club_games_open ON club_games (version, created);
