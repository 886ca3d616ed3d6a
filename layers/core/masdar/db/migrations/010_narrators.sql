-- A narrator, with his entries in the Taqrib and the Kashif. narrators/types.py says what each column holds.
CREATE TABLE narrators (
    position integer PRIMARY KEY,
    id text NOT NULL UNIQUE,
    name text NOT NULL,
    died integer,
    died_uncertain boolean NOT NULL,
    generation integer,
    collections jsonb NOT NULL,
    judgements jsonb NOT NULL,
    identity jsonb NOT NULL
);
