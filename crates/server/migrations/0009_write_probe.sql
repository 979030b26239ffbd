-- After the disk has been found full, /healthz writes here to learn whether it still is. It holds
-- nothing of worth, and is in no backup.
CREATE TABLE write_probe (
    id BIGINT PRIMARY KEY,
    filler TEXT NOT NULL
);
