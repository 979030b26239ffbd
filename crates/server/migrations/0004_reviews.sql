-- `id` is derived from the record, so asking twice finds the same review. `color` is the owner's in
-- that game, if it is known. `findings` is JSON, once the review has finished, and `kinds` then
-- lists the kinds of the owner's own mistakes, separated by spaces.
CREATE TABLE reviews (
    owner TEXT NOT NULL,
    id TEXT NOT NULL,
    record TEXT NOT NULL,
    color TEXT,
    played BIGINT NOT NULL,
    findings TEXT,
    kinds TEXT,
    PRIMARY KEY (owner, id)
);
