-- What the servers of one database share and nobody else may know: the key that signs an admitted device's cookie.
CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
