-- An entry of a book of popular or fabricated sayings. sayings/types.py says what each column holds.
CREATE TABLE sayings (
    position integer PRIMARY KEY,
    book text NOT NULL,
    entry text,
    printed_page text,
    saying text NOT NULL,
    text text NOT NULL,
    verdicts jsonb NOT NULL,
    answered jsonb NOT NULL,
    in_favour boolean NOT NULL,
    against boolean NOT NULL,
    english_keys text NOT NULL
);
