-- `progress` is the same versioned JSON that a learner exports. `version` counts its changes, so
-- that two at once do not lose one. An owner's current learner is the one `chosen` last.
CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    progress TEXT NOT NULL,
    version BIGINT NOT NULL,
    created BIGINT NOT NULL,
    chosen BIGINT NOT NULL
);
CREATE INDEX learners_owner ON learners (owner, chosen);
