-- `state` is a whole class as JSON, and `version` counts its changes. `code` is the one that lets a
-- phone in, or is empty while the class is archived.
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    code TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX classes_code ON classes (code);

-- Finds a player's classes. It is `state` that says what they may do there.
CREATE TABLE class_members (
    class TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (class, player)
);
CREATE INDEX class_members_player ON class_members (player);

-- Homework from phones at home, as JSON. `id` is derived from the rest, so it is kept once.
CREATE TABLE class_work (
    class TEXT NOT NULL,
    id TEXT NOT NULL,
    pupil TEXT NOT NULL,
    work TEXT NOT NULL,
    PRIMARY KEY (class, id)
);
CREATE INDEX class_work_pupil ON class_work (pupil);
