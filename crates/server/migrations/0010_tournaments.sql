-- `organiser` is a player's id. `state` is JSON, and is replaced only together with the next `version`.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    organiser TEXT NOT NULL,
    version BIGINT NOT NULL,
    created BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tournaments_organiser ON tournaments (organiser, created);
