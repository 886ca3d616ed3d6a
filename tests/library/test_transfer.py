import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from masdar.db.database import Database, connect
from masdar.errors import SourceError
from masdar.ingest.library import reindex_stale
from masdar.library.library import Library
from masdar.library.model import Heading, Page
from masdar.library.transfer import book_digests, export_book, import_book, stale_books
from tests.support.library_books import shelve

PAGES = [
    Page(n, "2", n + 4, f"متن الصفحة (¬١) {n}", "حاشية" * (n % 2), (Heading(n, "باب", 1 if n > 1 else None),))
    for n in range(1, 1_200)
]


@pytest.fixture
def records(databases):
    url = databases.create()
    shelve(url, 5, PAGES, author="ابن الكاتب")
    with connect(url) as connection:
        return json.loads(json.dumps(list(export_book(connection, 5))))


def test_a_book_arrives_as_it_left_and_only_once(database_url, library, records):
    with connect(database_url) as connection:
        assert [import_book(connection, records) for _ in range(2)] == [True, False]
        assert book_digests(connection) == {5: records[0]["digest"]}
        assert list(export_book(connection, 5)) == records
    assert library.phrase(["الصفحه", "1199"]).hits[0].printed_page == "2/ 1203"


@pytest.mark.parametrize(
    "damage",
    [
        lambda records: records[:-1],
        lambda records: [records[0], records[1] | {"body": "آخر"}, *records[2:]],
        lambda records: [records[0], {"id": 1}],
        lambda records: [records[0] | {"format": 2}, *records[1:]],
        lambda records: [],
    ],
)
def test_a_damaged_stream_changes_nothing(database_url, library, records, damage):
    shelve(database_url, 5, ["النسخة القديمة"])
    with connect(database_url) as connection, pytest.raises(SourceError):
        import_book(connection, damage(records))
    assert library.phrase(["النسخه", "القديمه"]).total == 1


def test_loaders_may_run_at_once_and_small_segments_get_merged(databases, database_url, library):
    source = databases.create()
    for book_id in range(1, 21):
        shelve(source, book_id, ["نص مشترك"] * 3)
    with connect(source) as connection:
        streams = [list(export_book(connection, book_id)) for book_id in range(1, 21) for _ in range(2)]

    def load(stream):
        with connect(database_url) as connection:
            return import_book(connection, stream)

    with ThreadPoolExecutor(4) as loaders:
        assert sum(loaders.map(load, streams)) == 20
    assert library.phrase(["نص", "مشترك"]).total == 60
    assert len(library.with_snapshot(lambda _, snapshot: snapshot.segments)) < 14


def test_an_index_of_another_version_is_noticed_and_rebuilt_from_the_text(database_url, library):
    shelve(database_url, 5, PAGES)
    with connect(database_url) as connection:
        digests = book_digests(connection)
        connection.execute("UPDATE books SET index_version = '0.1'; DELETE FROM term_packs")
        assert stale_books(connection) == [5]
        before = library.phrase(["متن", "الصفحه"])
        assert (before.total, len(before.view.stale)) == (0, 1)

        assert [reindex_stale(database_url) for _ in range(2)] == [1, 0]

        after = library.phrase(["متن", "الصفحه"])
        assert (after.total, after.view.stale) == (len(PAGES), [])
        assert book_digests(connection) == digests


def test_a_role_that_may_only_read_can_search(database_url):
    shelve(database_url, 5, PAGES)
    with connect(database_url) as connection:
        connection.execute("CREATE ROLE library_reader LOGIN PASSWORD 'secret' IN ROLE pg_read_all_data")
    with closing(Database(lambda: connect(database_url, user="library_reader", password="secret"))) as db:
        assert Library(db).passages(["متن", "الصفحه"]).total == len(PAGES)
