"""The two engines that the library's index is compared with. Each returns ten pages' text and a count."""

import random
from collections import Counter

import tantivy

from benchmarks.library_corpus import pages_of, plain_keys
from masdar.db.database import connect

COUNT_CAP = 1_001
_SAMPLED_PAGES = 3_000


def build_tantivy(books, folder):
    """Return facts about the corpus, with a sample of its pages to draw phrases from."""
    folder.mkdir(exist_ok=True)
    schema = tantivy.SchemaBuilder()
    schema.add_text_field("keys", tokenizer_name="whitespace")
    schema.add_bytes_field("text", stored=True)
    writer = tantivy.Index(schema.build(), str(folder), reuse=False).writer(500_000_000, num_threads=1)
    chance, sample, totals = random.Random(2), [], Counter()
    for body, keys, text in _documents(books):
        document = tantivy.Document()
        document.add_text("keys", keys)
        document.add_bytes("text", text.encode())
        writer.add_document(document)
        totals.update(pages=1, words=keys.count(" "), text_bytes=len(text.encode()) - 1)
        if len(sample) < _SAMPLED_PAGES:
            sample.append(body)
        elif (slot := chance.randrange(totals["pages"])) < _SAMPLED_PAGES:
            sample[slot] = body
    writer.commit()
    writer.wait_merging_threads()
    return {**totals, "sample": sample}


def build_tsvector(books, database_url):
    with connect(database_url) as connection, connection.cursor() as cursor:
        cursor.execute(
            "CREATE TABLE pages (id serial, text text, keys text,"
            " vector tsvector GENERATED ALWAYS AS (to_tsvector('simple', keys)) STORED)"
        )
        with cursor.copy("COPY pages (text, keys) FROM STDIN") as copy:
            for _, keys, text in _documents(books):
                copy.write_row((text, keys))
        cursor.execute("CREATE INDEX ON pages USING gin (vector)")
        cursor.execute("VACUUM ANALYZE pages")


def _documents(books):
    """Each page's body as keys, all that is indexed of it, and its text."""
    for page in pages_of(books):
        body = plain_keys(page.body)
        yield body, " ".join([*body, "xxx", *plain_keys(page.foot)]), f"{page.body}\n{page.foot}"


class Tsvector:
    """A GIN index over to_tsvector. The count stops at 1,001, and the ten are not ranked."""

    def __init__(self, connection):
        self._connection = connection
        # Left to itself, the planner reads the whole table for a phrase of common words: many times slower.
        connection.execute("SET enable_seqscan = off")

    def __call__(self, keys):
        rows = self._connection.execute(
            """WITH found AS MATERIALIZED (
                   SELECT ctid AS place FROM pages WHERE vector @@ phraseto_tsquery('simple', %s) LIMIT %s
               )
               SELECT (SELECT count(*) FROM found), text FROM pages
               WHERE ctid = ANY(ARRAY(SELECT place FROM found LIMIT 10))""",
            [" ".join(keys), COUNT_CAP],
            binary=True,
        ).fetchall()
        return rows[0][0] if rows else 0, [text for _, text in rows]


class Tantivy:
    """In this process. Its Python binding cannot cap a count, so the count is exact. The ten are by BM25."""

    def __init__(self, folder):
        self._index = tantivy.Index.open(str(folder))
        self._searcher = self._index.searcher()

    def __call__(self, keys, count=True):
        query = tantivy.Query.phrase_query(self._index.schema, "keys", keys)
        found = self._searcher.search(query, 10, count=count)
        return found.count, [self._searcher.doc(address)["text"][0].decode() for _, address in found.hits]
