import gzip
import io
import json

import pytest

from masdar.aws.bundles import load_bundle, write_bundle
from masdar.aws.holdings import CORPORA, holdings
from masdar.db.database import connect
from masdar.errors import SourceError

MODEL = "gemini-embedding-2"
TABLES = ["verses", "hadith", "translations", "vectors", "vector_sets", "corpus_indexes", "pages", "headings"]


def bundle(url, name, model=MODEL):
    file = io.BytesIO()
    with connect(url) as connection:
        write_bundle(connection, name, model if name in CORPORA else None, file)
    return file.getvalue()


def load(url, name, content, dimensions=768):
    with connect(url) as connection:
        load_bundle(connection, name, io.BytesIO(content), MODEL, dimensions)


def contents(url):
    with connect(url) as connection:
        rows = {table: sorted(connection.execute(f"SELECT t::text FROM {table} t")) for table in TABLES}
        return holdings(connection), rows


def test_bundles_carry_everything_and_may_be_loaded_twice(source_url, database_url):
    for _ in range(2):
        for name in ("quran", "hadith", "quran-sk-sbenaty", "book-1681"):
            load(database_url, name, bundle(source_url, name))
        assert contents(database_url) == contents(source_url)


def _edited(edit):
    def damage(content):
        lines = edit([json.loads(line) for line in gzip.decompress(content).splitlines()])
        return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode())

    return damage


def _header(**changed):
    return _edited(lambda lines: [lines[0] | changed, *lines[1:]])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: b"", "damaged"),
        (lambda content: b"not gzip", "damaged"),
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: content[:-8] + bytes(4) + content[-4:], "damaged"),
        (_edited(lambda lines: [[]]), "damaged"),
        (_edited(lambda lines: lines[:5]), "do not match their digest"),
        (
            _edited(lambda lines: [lines[0], lines[1] | {"english": "Other words."}, *lines[2:]]),
            "do not match their digest",
        ),
        (_edited(lambda lines: lines[:-1]), "lacks some of its vectors"),
        (_header(model=None), "more records than its header says"),
        (_header(bundle=3), "format 3 and this stack reads up to 2"),
        (_header(fields=["surah", "a_later_column"]), "Deploy the version that published it"),
        (_header(name="hadith"), "holds hadith, not quran"),
        (_header(model="all-MiniLM-L6-v2"), "vectors are from all-MiniLM-L6-v2"),
    ],
)
def test_a_bad_bundle_is_refused_and_leaves_what_was_there(
    source_url, database_url, samples, damage, message
):
    with connect(database_url) as connection:
        CORPORA["quran"].replace(connection, samples[0][:3])
    before = contents(database_url)
    with pytest.raises(SourceError, match=message):
        load(database_url, "quran", damage(bundle(source_url, "quran")))
    assert contents(database_url) == before


def test_vectors_of_another_size_are_refused(source_url, database_url):
    with pytest.raises(SourceError, match="768 dimensions, and this stack's have 1536"):
        load(database_url, "quran", bundle(source_url, "quran"), dimensions=1536)


def test_a_book_cut_short_is_not_stored(source_url, database_url):
    with pytest.raises(SourceError, match="cut short"):
        load(database_url, "book-1681", _edited(lambda lines: lines[:-1])(bundle(source_url, "book-1681")))
    assert contents(database_url)[0] == {}
