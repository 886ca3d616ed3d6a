-- A passage of a commentary, on the verses from `first_ayah` to `last_ayah`.
CREATE TABLE tafsir (
    position integer PRIMARY KEY,
    tafsir text NOT NULL,
    language text NOT NULL,
    surah integer NOT NULL,
    first_ayah integer NOT NULL,
    last_ayah integer NOT NULL,
    complete boolean NOT NULL,
    -- The verse that it opens by quoting, where it hardly quotes the others that it is filed under.
    opens_with integer,
    printed_page text,
    text text NOT NULL
);
CREATE INDEX tafsir_by_verse ON tafsir (surah, last_ayah, first_ayah);

-- The library's books of tafsir that have been read for their verses. `basis` names all that the reading rested on.
CREATE TABLE tafsir_books (
    book_id bigint PRIMARY KEY,
    digest text NOT NULL,
    basis text NOT NULL,
    -- The commentary of which it is an edition, if that is one of those declared.
    tafsir text
);

-- Where such a book treats a verse.
CREATE TABLE tafsir_pages (
    surah integer NOT NULL,
    ayah integer NOT NULL,
    book_id bigint NOT NULL REFERENCES tafsir_books ON DELETE CASCADE,
    page_id integer NOT NULL,
    last_page_id integer NOT NULL,
    printed_page text,
    last_printed_page text,
    found_by text NOT NULL,
    PRIMARY KEY (surah, ayah, book_id)
);
