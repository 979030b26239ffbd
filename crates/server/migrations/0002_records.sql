-- The library. `sgf` is clean UTF-8 FF[4], and may be a collection. `preview` is JSON made from it
-- for lists, and `words` is the lower-case text that a search looks through.
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    version BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    name TEXT NOT NULL,
    words TEXT NOT NULL,
    preview TEXT NOT NULL,
    sgf TEXT NOT NULL
);
CREATE INDEX records_owner ON records (owner, updated);
