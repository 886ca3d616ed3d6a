-- A data set is what is loaded and published as one. It is some of a corpus's records, or a translation of them.
CREATE TABLE data_sets (
    name text PRIMARY KEY,
    corpus text NOT NULL,
    -- Of its declaration, or null if it did not come from the declared sources.
    version integer,
    -- Of its contents as they were loaded, so the same in every database that holds them.
    digest text NOT NULL,
    records integer NOT NULL,
    -- For records: the position of the first, and how many of them have something to embed.
    first integer,
    embeddable integer NOT NULL DEFAULT 0,
    -- For a translation.
    language text,
    translator text,
    loaded_at timestamptz NOT NULL DEFAULT now()
);

-- `record` is a record's id, such as '2:255' or 'bukhari:1', and so outlives a change in its position.
CREATE TABLE translations (
    corpus text COLLATE "C" NOT NULL,
    record text COLLATE "C" NOT NULL,
    language text COLLATE "C" NOT NULL,
    translator text COLLATE "C" NOT NULL,
    data_set text NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (record, corpus, language, translator)
);

-- What is on its way. A row lapses, since whoever was bringing it may have been killed.
CREATE TABLE awaited (
    name text PRIMARY KEY,
    corpus text NOT NULL,
    until timestamptz NOT NULL
);

INSERT INTO translations
SELECT 'quran', surah || ':' || ayah, 'en', 'Saheeh International', 'quran', english FROM verses
UNION ALL
SELECT 'quran', surah || ':' || ayah, 'en', other.key, 'quran', other.value
FROM verses, jsonb_each_text(other_english) other
UNION ALL
SELECT 'quran', surah || ':' || ayah, 'sk', 'Abdulwahab Al-Sbenaty', 'quran-sk-sbenaty', slovak
FROM verses WHERE slovak IS NOT NULL
UNION ALL
SELECT 'hadith', id, 'en', 'sunnah.com', 'hadith', english FROM hadith WHERE english <> '';

-- A Quran without its commentary gets version 0, so that it is loaded again.
INSERT INTO data_sets (name, corpus, version, digest, records, first, embeddable, loaded_at)
SELECT name, name, (name <> 'quran' OR EXISTS (SELECT FROM verses WHERE commentary IS NOT NULL))::integer,
       digest, records, 0,
       CASE name WHEN 'hadith' THEN (SELECT count(*) FROM hadith WHERE english <> '') ELSE records END, loaded_at
FROM corpora;

INSERT INTO data_sets (name, corpus, version, digest, records, language, translator)
SELECT 'quran-sk-sbenaty', name, 1, digest, count(*), 'sk', 'Abdulwahab Al-Sbenaty'
FROM corpora, verses WHERE name = 'quran' AND slovak IS NOT NULL GROUP BY name;

DELETE FROM vectors USING hadith WHERE corpus = 'hadith' AND vectors.position = hadith.position AND english = '';

ALTER TABLE verses DROP english, DROP slovak, DROP other_english;
ALTER TABLE hadith DROP english;

-- A corpus is what is searched as one. Its `stamp` changes whenever its records or its index do, and `languages`
-- gives the version of each language's rules that its translations were indexed by.
ALTER TABLE corpora
    DROP digest,
    ADD stamp uuid NOT NULL DEFAULT gen_random_uuid(),
    ADD languages jsonb NOT NULL DEFAULT '{}';

-- A vector's `position` counts from the first record of its data set.
ALTER TABLE vectors RENAME corpus TO data_set;
ALTER TABLE vector_sets RENAME corpus TO data_set;
ALTER TABLE vector_sets
    DROP CONSTRAINT vector_sets_corpus_fkey,
    ADD FOREIGN KEY (data_set) REFERENCES data_sets ON DELETE CASCADE;

ANALYZE translations;
