CREATE TABLE verse_words (
    position integer PRIMARY KEY,
    surah smallint NOT NULL,
    ayah smallint NOT NULL,
    uthmani text NOT NULL,
    words jsonb NOT NULL,
    spellings jsonb NOT NULL,
    UNIQUE (surah, ayah)
);
