-- A table is an append-only log. A row is one change: a JSON list of entries, of which the first has this version.
-- The key settles races: of two writers at one version, only one succeeds.
CREATE TABLE log (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    stored BIGINT NOT NULL, -- seconds since 1970
    entries TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);
