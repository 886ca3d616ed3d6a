-- `surah` and `ayah` are Hafs's in all three tables.

-- `readings` has the verse in each other reading, with that reading's own verse numbers.
CREATE TABLE readings (
    position integer PRIMARY KEY,
    surah smallint NOT NULL,
    ayah smallint NOT NULL,
    readings jsonb NOT NULL,
    UNIQUE (surah, ayah)
);

CREATE TABLE indopak_verses (
    position integer PRIMARY KEY,
    surah smallint NOT NULL,
    ayah smallint NOT NULL,
    text text NOT NULL,
    UNIQUE (surah, ayah)
);

-- `passages` lists [surah, first verse, last verse].
CREATE TABLE similar_verses (
    position integer PRIMARY KEY,
    surah smallint NOT NULL,
    ayah smallint NOT NULL,
    passages jsonb NOT NULL,
    UNIQUE (surah, ayah)
);
