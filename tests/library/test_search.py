import threading

import pytest

from masdar.db.database import connect
from masdar.library.index.merge import merge_segments
from masdar.library.index.patterns import word_forms
from masdar.library.model import Page
from masdar.library.queries import text_query
from masdar.library.words import query_keys
from tests.support.library_books import shelve


def places(library, text):
    return [(hit.page_id, hit.section, hit.printed_page) for hit in library.phrase(query_keys(text)).hits]


@pytest.mark.parametrize("between", [" (¬١) ", "(12)", "3 ", '" 3.\n', "،\n", " [٢] ", " ـ "])
def test_a_phrase_is_found_across_markers_and_breaks(database_url, library, between):
    shelve(database_url, 1, [f"طلب العلم{between}زينة الفتى"])
    assert places(library, "العلم زينة") == [(1, "body", "1")]


def test_markers_pasted_with_a_query_are_ignored(database_url, library):
    shelve(database_url, 1, ["طلب العلم زينة الفتى"])
    assert places(library, "طلب (¬١) العلم2 ⦗ص: ٧⦘ زينة (٣) الفتى") == [(1, "body", "1")]


def test_a_number_in_the_query_must_be_in_the_text(database_url, library):
    shelve(database_url, 1, ["مات سنة ٢٥٦ ببلده", "مات سنة 300 ببلده", "256 - مات غريبا", "١٩٩٩"])
    assert [page for page, _, _ in places(library, "مات سنة 256 ببلده")] == [1]
    assert [page for page, _, _ in places(library, "256 مات")] == [3]
    assert [page for page, _, _ in places(library, "۲۵۶")] == [1, 3]
    assert [page for page, _, _ in places(library, "1999")] == [4]


def test_honorific_signs_equal_their_words_both_ways(database_url, library):
    shelve(database_url, 1, ["قال النبي ﷺ خيرا", "قال النبي صلى الله عليه وسلم خيرا"])
    assert len(places(library, "النبي ﷺ خيرا")) == len(places(library, "عليه وسلم خيرا")) == 2


def test_a_phrase_across_a_turn_is_cited_to_both_pages(database_url, library):
    pages = [
        Page(1, "2", 10, "أول الكلام ⦗ص: ١١⦘ وسط الكلام ثم طرف", "حاشية طويلة ="),
        Page(2, "2", 12, "", "= تتم هنا"),
        Page(3, "2", 13, "الحديث وآخره", "حاشية أخرى"),
        Page(4, "3", 1, "مجلد جديد"),
    ]
    shelve(database_url, 1, pages)
    assert places(library, "أول الكلام") == [(1, "body", "2/ 10")]
    assert places(library, "الكلام وسط") == [(1, "body", "2/ 10-11")]
    assert places(library, "وسط الكلام") == [(1, "body", "2/ 11")]
    assert places(library, "طرف الحديث") == [(1, "body", "2/ 11-13")]
    assert places(library, "طويلة تتم") == [(1, "footnote", "2/ 10-12")]
    for apart in ("طرف حاشية", "هنا حاشية", "وآخره مجلد", "جديد حاشية"):
        assert places(library, apart) == []


def test_a_phrase_does_not_cross_missing_pages(database_url, library):
    shelve(database_url, 1, [Page(9, "1", 6, "آخر الصفحة"), Page(40, "1", 30, "أول الأخرى")])
    assert places(library, "الصفحة أول") == []


def test_a_very_long_page_is_searched_to_its_end_and_excerpted_at_the_match(database_url, library):
    shelve(database_url, 1, ["قال الشيخ " * 40_000 + "قال الشيخ الغريب " + "ثم سكت " * 2_000])
    [hit] = library.phrase(query_keys("قال الشيخ الغريب")).hits
    before, _, after = hit.place.excerpt(1_600).partition("قال الشيخ الغريب")
    assert 770 < len(before) < 800 and 770 < len(after) < 800


@pytest.mark.parametrize(
    ("query", "pages"),
    [
        ("إنَّما العِلْمُ", [1]),
        ("إن\u064e\u0651ما العِـلْمُ", [1]),
        ("إنما العلم", [2]),
        ("انما العلم", [3]),
        ("إنما العَلَم", []),
    ],
)
def test_exact_keeps_vowels_and_hamza(database_url, library, query, pages):
    shelve(database_url, 1, ["إن\u0651\u064eما العِلْمُ نور", "إنما العلم نور", "انما العلم نور"])
    assert [hit.page_id for hit in library.search(text_query("exact", query), "exact_phrase").hits] == pages


def test_word_forms():
    assert {"صبر", "الصبر", "وبالصبر", "للصبر", "فلصبر", "كالصبر"} <= set(word_forms("صبر"))
    assert {"لله", "ولله", "بالله"} <= set(word_forms("الله"))
    assert not {"الله", "لله", "بالله"} & set(word_forms("له"))


def test_passages_are_exact_then_closest_then_rarest(database_url, library):
    filler = " قال الشيخ" * 30
    pages = [
        f"الصبر{filler} مفتاح{filler} الفرج",
        "الفرج له مفتاح وهو بالصبر",
        "الصبر مفتاح الفرج",
        "قال مفتاح",
    ]
    shelve(database_url, 1, [*pages, *["قال الشيخ كذا"] * 20, "الغراب طائر"])

    found = library.passages(query_keys("الصبر مفتاح الفرج"))
    assert [(hit.page_id, hit.quality) for hit in found.hits] == [
        (3, "exact_phrase"),
        (2, "all_terms"),
        (1, "all_terms"),
    ]
    assert found.total == 1

    relaxed = library.passages(query_keys("قال الشيخ الغراب ظظظ"))
    assert (relaxed.hits[0].page_id, relaxed.total) == (25, 0)
    assert {hit.quality for hit in relaxed.hits} == {"relaxed"}


def test_a_relaxed_match_in_a_footnote_is_not_given_to_the_body(database_url, library):
    shelve(database_url, 1, [("قال الشيخ", "الغراب طائر أسود"), *["قال غيره"] * 9])
    best = library.passages(query_keys("قال الغراب طائر أبيض")).hits[0]
    assert (best.quality, best.section) == ("relaxed", "footnote")


def test_similar_finds_a_phrase_with_a_word_changed(database_url, library):
    shelve(
        database_url, 1, ["من جد وجد ومن نام خسر", "وقيل من صبر على الدرس نال ثمرة العلم يوما", "ثمرة الشجر"]
    )
    best = library.similar(query_keys("من صبر على الطلب نال ثمرة العلم"))[0]
    assert best.place.text[best.place.start : best.place.end] == "من صبر على الدرس نال ثمرة العلم"


def test_ranked_books_come_first_then_earlier_authors(database_url, library):
    for book_id, died in [(5, None), (6, 700), (1727, 261), (7, 150), (1681, 256)]:
        shelve(database_url, book_id, ["كلمة واحدة"], died=died)
    assert [hit.book.id for hit in library.phrase(["كلمه"]).hits] == [1681, 1727, 7, 6, 5]


def test_searches_see_whole_books_while_they_are_replaced_and_merged(database_url, library):
    def replace_again_and_again():
        with connect(database_url) as connection:
            for turn in range(12):
                shelve(database_url, 1 + turn % 2, ["حشو " * turn + "نص ثابت"] * 30)
                merge_segments(connection, at_least=1)

    for book_id in (1, 2):
        shelve(database_url, book_id, ["نص ثابت"] * 30)
    writer = threading.Thread(target=replace_again_and_again)
    writer.start()
    seen = set()
    while writer.is_alive():
        found = library.phrase(["نص", "ثابت"], limit=60)
        seen.add((found.total, *{hit.place.text[hit.place.start : hit.place.end] for hit in found.hits}))
    assert seen == {(60, "نص ثابت")}
    with connect(database_url) as connection:
        assert connection.execute("SELECT count(DISTINCT segment) FROM term_packs").fetchone() == (1,)
