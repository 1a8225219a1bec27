-- A table is its seating and an append-only log. Both hold JSON; see docs/formats.md.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    seating TEXT NOT NULL
);

-- The key settles races: of two writers at one version, only one succeeds.
CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables (id),
    version BIGINT NOT NULL,
    stored BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);
