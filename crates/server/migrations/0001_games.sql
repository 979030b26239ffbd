-- Migrations run unchanged on SQLite and PostgreSQL. Backups rely on three habits: columns are
-- TEXT or BIGINT, every table has a primary key, and there are no foreign keys.

-- Times are milliseconds since 1970. `deadline` is on the service clock, below.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    settings TEXT NOT NULL,
    version BIGINT NOT NULL,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    deadline BIGINT,
    computer_since BIGINT
);
CREATE INDEX games_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_computer ON games (computer_since) WHERE computer_since IS NOT NULL;

CREATE TABLE actions (
    game TEXT NOT NULL,
    version BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, version)
);

-- Whose list a game is in. `role` is black, white or both.
CREATE TABLE seats (
    game TEXT NOT NULL,
    role TEXT NOT NULL,
    owner TEXT NOT NULL,
    PRIMARY KEY (game, role)
);
CREATE INDEX seats_owner ON seats (owner);

-- SHA-256 hashes of the secrets that hold a seat or, with role `invite`, offer one.
CREATE TABLE tokens (
    game TEXT NOT NULL,
    hash TEXT NOT NULL,
    role TEXT NOT NULL,
    created BIGINT NOT NULL,
    PRIMARY KEY (game, hash)
);

-- One row. Service time is wall time less `stopped`, the time when no node was there.
CREATE TABLE service_clock (
    id BIGINT PRIMARY KEY,
    stopped BIGINT NOT NULL,
    beat BIGINT NOT NULL
);
INSERT INTO service_clock (id, stopped, beat) VALUES (1, 0, 0);
