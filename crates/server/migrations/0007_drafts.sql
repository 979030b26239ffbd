-- Records on the study board. `source` is where one came from, such as `game/ID`, or is empty.
-- `record` is the library's record that it is saved as, or is empty, and `record_version` is that
-- record's version then. Entries after version `saved` are unsaved. `preview` is JSON for lists.
CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    record TEXT NOT NULL,
    record_version BIGINT NOT NULL,
    saved BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    preview TEXT NOT NULL
);
CREATE INDEX drafts_owner ON drafts (owner, updated);
CREATE INDEX drafts_updated ON drafts (updated);

-- A draft's log, as JSON. Version 0 is the record as it was opened, and each later one is an edit.
CREATE TABLE draft_entries (
    draft TEXT NOT NULL,
    version BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (draft, version)
);
