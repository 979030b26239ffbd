-- What lists need of a game, its result included, and when it ended. Both follow from its log: the
-- server fills them in wherever `summary` is NULL, and makes it empty for a log that is damaged.
ALTER TABLE games ADD COLUMN summary TEXT;
ALTER TABLE games ADD COLUMN finished BIGINT;
CREATE INDEX games_unsummarised ON games (id) WHERE summary IS NULL;
