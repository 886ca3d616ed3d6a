import io

import masdar
from masdar.aws.bundles import load_bundle, write_bundle
from masdar.db.database import connect
from masdar.tafsir.pages.mapping import map_books, unmapped
from tests.support.library_books import shelve
from tests.support.sample_tafsir import ON_ONENESS


def places(answer):
    return [(page["bookId"], page["printedPage"], page["foundBy"]) for page in answer["libraryPages"]]


def test_the_page_is_where_the_comment_begins_and_not_where_the_verse_is_printed_or_cited(student):
    first = student.call("get_tafsir", reference="112:1", tafsir="ibn-kathir")
    assert places(first) == [(8473, "8/ 519", "comment"), (77, "1", "verse")]
    assert [page["tafsir"] for page in first["libraryPages"]] == ["ibn-kathir", None]
    third = student.call("get_tafsir", reference="112:3", tafsir="ibn-kathir")
    assert places(third) == [(8473, "8/ 521", "verse"), (77, "3", "verse")]


def test_a_range_has_one_run_of_pages_in_each_book(student):
    page = student.call("get_tafsir", reference="112:1-4")["libraryPages"][0]
    assert (page["covers"], page["pageId"], page["lastPageId"], page["lastPrintedPage"]) == (
        "112:1-4",
        3,
        5,
        "8/ 522",
    )


def test_a_verse_that_no_book_treats_has_no_page(student):
    assert student.call("get_tafsir", reference="94:5")["libraryPages"] == []


def test_a_replaced_book_gives_no_old_page_and_is_read_again(databases, tafsir_template):
    url = databases.create(copy_of=tafsir_template)
    with masdar.open(database_url=url) as texts, connect(url) as connection:
        assert unmapped(connection) == []
        shelve(url, 8473, ["نص آخر ليس فيه آية"], title="تفسير ابن كثير", category_id=3)
        assert places(texts.get_tafsir("112:1")) == [(77, "1", "verse")]
        assert [book.book_id for book in unmapped(connection)] == [8473]
        map_books(connection)
        assert (places(texts.get_tafsir("112:1")), unmapped(connection)) == ([(77, "1", "verse")], [])
    databases.drop(url)


def test_a_published_commentary_is_found_by_verse_and_by_its_words(tafsir_url, sample_url):
    bundle = io.BytesIO()
    with connect(tafsir_url) as source, connect(sample_url) as hosted:
        write_bundle(source, "tafsir-ibn-kathir", None, bundle)
        bundle.seek(0)
        load_bundle(hosted, "tafsir-ibn-kathir", bundle, "unused", 0)
    with masdar.open(database_url=sample_url) as texts:
        assert texts.get_tafsir("112:1", tafsir="ibn-kathir")["commentaries"][0]["text"] == ON_ONENESS
        assert texts.verify(f"قال ابن كثير: «{ON_ONENESS}»")["quotes"][0]["verdict"] == "exact"
