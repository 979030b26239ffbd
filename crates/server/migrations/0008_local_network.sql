-- The port for guests from the local network. There is one row while they are let in.
CREATE TABLE local_network (
    id BIGINT PRIMARY KEY,
    port BIGINT NOT NULL
);
