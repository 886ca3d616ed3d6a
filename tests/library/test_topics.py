"""Search by topic and names in Latin letters, through a real MCP client, on a small library."""

import pytest

from masdar.library.index.reader import Reader
from masdar.library.latin_names import LatinNames
from masdar.library.model import Heading, Page
from masdar.library.topics import evidence
from masdar.library.topics.question import understand
from masdar.library.topics.translator import Translator
from masdar.library.topics.vocabulary import vocabulary
from masdar.library.words import name_words
from masdar.text.normalise import HONORIFICS, is_arabic, words
from tests.support.library_books import shelve
from tests.support.serving import assistant_for

FILLER = "وهذا كلام في أمر آخر لا صلة له بما قبله"
PLEDGE = "والرهن وثيقة بالحق، ولا يلزم الرهن حتى يقبض"


def chapter(page_id, heading, body):
    return Page(page_id, "1", page_id, f"{heading}\n{body}", "", (Heading(page_id, heading),))


@pytest.fixture(scope="module")
def assistant(databases):
    url = databases.create()
    law = [chapter(1, "باب التيمم", "يتيمم من عدم الماء"), chapter(10, "باب الرهن", PLEDGE)]
    law += [Page(n, "1", n, PLEDGE) for n in range(11, 16)]
    law += [
        Page(30, "1", 30, f"والحوالة نقل الحق {FILLER}"),
        Page(40, "1", 40, "والتيمم ثم التيمم ثم التيمم"),
    ]
    shelve(url, 1, law, title="المغني", author="ابن قدامة", author_id=1, died=620, category_id=17)
    notes = [(FILLER, "والحوالة نقل الحق"), *[FILLER] * 8, PLEDGE]
    shelve(url, 2, notes, title="بداية المجتهد", author="ابن رشد", author_id=2, died=595, category_id=18)
    grammar = [
        chapter(1, "باب الفاعل", "الفاعل مرفوع"),
        Page(9, "1", 9, "الاستعارة", "", (Heading(9, "التصغير"),)),
    ]
    shelve(url, 3, grammar, title="قطر الندى", author="ابن هشام", author_id=3, died=761, category_id=31)
    with assistant_for(url, path="/mcp/shamela") as assistant:
        yield assistant


def topic(assistant, query, **options):
    return assistant.call("shamela_search", query=query, match="topic", **options)


def pages(found):
    return [(hit["book_id"], hit["page_id"]) for hit in found["results"]]


@pytest.mark.parametrize("query", ["How is dry ablution done?", "TAYAMMUM", "tayamum", "ما حكم التَّيَمُّم؟"])
def test_a_chapter_comes_before_a_page_that_only_repeats_the_term(assistant, query):
    found = topic(assistant, query)
    assert pages(found) == [(1, 1), (1, 40)]
    assert [hit.get("heading") for hit in found["results"]] == ["باب التيمم", None]
    assert (found["terms"][0]["arabic"], found["terms"][0]["weight"]) == ("التيمم", 1)
    assert "ranked_by_topic" in [said["code"] for said in found["notices"]]


def test_the_authors_words_come_before_a_footnote(assistant):
    assert pages(topic(assistant, "transferring a debt")) == [(1, 30), (2, 1)]
    assert pages(topic(assistant, "hawala", search_in=["foot"])) == [(2, 1)]
    assert pages(topic(assistant, "hawala", search_in=["body"])) == [(1, 30)]
    # The book with the footnote is the earlier, and would otherwise be listed first.
    assert pages(assistant.call("shamela_search", query="نقل الحق", match="phrase")) == [(1, 30), (2, 1)]


def test_another_book_comes_before_more_pages_of_the_same_chapter(assistant):
    whole = topic(assistant, "collateral")
    assert pages(whole)[:2] == [(1, 10), (2, 10)]
    paged = [pages(topic(assistant, "collateral", limit=3, offset=offset)) for offset in (0, 3, 6)]
    assert [page for part in paged for page in part] == pages(whole)
    assert (whole["total_verified"], whole["candidate_cap_hit"], whole["has_more"]) == (7, False, False)
    assert pages(topic(assistant, "collateral", scope={"author_ids": [2]})) == [(2, 10)]


def test_a_heading_that_only_the_table_of_contents_has_is_found(assistant):
    [hit] = topic(assistant, "diminutives")["results"]
    assert (hit["page_id"], hit["heading"], hit["snippet_body"]) == (9, "التصغير", "الاستعارة")


def test_what_was_not_searched_is_said(assistant):
    found = topic(assistant, "cryptocurrency as collateral")
    assert found["terms"][0]["stands_for"] == "collateral"
    assert "left out: cryptocurrency" in found["note"]
    nothing = topic(assistant, "eclipse")
    assert (nothing["results"], nothing["terms"][0]["arabic"]) == ([], "الكسوف")
    assert "No match in the 3 books" in nothing["note"]
    assert "No Arabic term" in assistant.error("shamela_search", query="cryptocurrency", match="topic")
    assert "Name a subject" in assistant.error("shamela_search", query=" ? ", match="topic")
    assert "`topic`" in assistant.error("shamela_search_library", query="collateral", scope="fiqh-hanbali")


def test_search_asks_the_library_in_english(assistant):
    found = assistant.call("search", query="What is dry ablution?")
    assert (found["results"][0]["id"], found["results"][0]["matchQuality"]) == ("library:1:1", "related")
    assert "التيمم" in found["note"]
    vague = assistant.call("search", query="transport in my town")
    assert {result["matchQuality"] for result in vague["results"]} == {"weak"}
    assert "everyday words" in vague["note"]


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("may I wipe over my leather socks", "المسح على الخفين"),
        ("cupping", "الحجامة"),
        ("cups", "الآنية"),
        ("praying for rain", "الاستسقاء"),
        ("usul al-fiqh", "أصول الفقه"),
        ("zakaah", "الزكاة"),
    ],
)
def test_a_question_leads_with_its_technical_term(question, first):
    assert next(iter(understand(question, Translator()).concepts[0].terms)) == first


def test_every_term_of_the_vocabulary_is_arabic_and_every_name_latin():
    entries = {entry for entries in vocabulary().by_arabic.values() for entry in entries}
    assert len(entries) > 2_000
    for entry in entries:
        assert all(words(term) and all(map(is_arabic, words(term))) for term in entry.arabic), entry
        names = entry.english + entry.transliterated
        assert names and all(name.isascii() and words(name) for name in names), entry


def test_the_positions_read_do_not_grow_with_the_library(library, database_url, monkeypatch):
    monkeypatch.setattr(evidence, "MOST_POSITIONS", 1_000)
    read, read_together = [], Reader.read_together

    def counted(*arguments):
        found = read_together(*arguments)
        read.append(sum(len(starts) for _, starts in found.values()))
        return found

    monkeypatch.setattr(Reader, "read_together", counted)
    question = understand("prayer in a mosque", Translator())
    for book_id in range(1, 13):
        shelve(database_url, book_id, ["الصلاة في المسجد"] * 250)
        if book_id in (4, 12):
            found = library.topic(question)
            assert found.hits and found.total_is_lower_bound
    assert read[0] == read[1] <= 1_000


def test_a_rarer_form_of_a_term_is_found_in_a_small_segment(library, database_url, monkeypatch):
    monkeypatch.setattr(evidence, "MOST_SEGMENTS", 1)
    shelve(database_url, 1, [FILLER] * 5)
    shelve(database_url, 2, ["صلاة الخسوف"])
    assert [hit.book.id for hit in library.topic(understand("eclipse", Translator())).hits] == [2]


@pytest.mark.parametrize(
    ("kind", "query", "field", "expected"),
    [
        ("author", "Ibn Qudaamah", "author_id", [1]),
        ("author", "Muwaffaquddin Ibn Qudama al-Maqdisi", "author_id", [1]),
        ("author", "ibn", "author_id", [2, 3, 1]),
        ("book", "al-Mughnī by Ibn Qudama", "book_id", [1]),
        ("book", "Bidayatul Mujtahid", "book_id", [2]),
        ("book", "Qatr an-Nada ابن هشام", "book_id", [3]),
        ("book", "al-Mughni Ibn Rushd", "book_id", []),
        ("category", "Hanbali fiqh", "category_id", [17]),
    ],
)
def test_find_takes_latin_letters(assistant, kind, query, field, expected):
    assert [
        each[field] for each in assistant.call("shamela_find", kind=kind, query=query)["results"]
    ] == expected


NAMES = {
    "ابن تيمية": ["Ibn Taymiyyah", "ibn Taimiya", "Ibn Taymīya"],
    "الذهبي": ["adh-Dhahabi", "Zahabi", "al-Thahabee"],
    "عبد الرحمن السعدي": ["Abdurrahman as-Sa'di", "ʿAbd al-Raḥmān al-Saʿdī", "Abdul Rahman Saadi"],
    "عبد الله": ["Abdullah", "Abd Allah"],
    "النووي": ["Imam Nawawi", "an-Nawawee"],
    "البداية والنهاية": ["al-Bidayah wan-Nihayah", "Bidaya wa'l-Nihaya"],
    "إحياء علوم الدين": ["Ihya Ulumuddin", "Ihya' 'Ulum ad-Deen"],
    "ابن حجر": ["Ibn Hajar"],
    "ابن حزم": ["Ibn Hazm"],
    "الطبري": ["Tabari"],
    "الطبراني": ["Tabarani"],
    "أبو داود": ["Abu Dawud", "Abi Dawood", "Abu Daud"],
}


@pytest.mark.parametrize(("arabic", "latin"), [(a, latin) for a, names in NAMES.items() for latin in names])
def test_a_spelling_fits_its_own_name_and_no_other(arabic, latin):
    wanted = LatinNames(name_words(" ".join(NAMES))).read(latin)
    assert [name for name in NAMES if all(keys & name_words(name) for keys in wanted)] == [arabic]


@pytest.mark.parametrize("sign", HONORIFICS)
def test_a_sign_of_honour_is_no_part_of_a_question(sign):
    assert understand(f"تيمم {sign}", Translator([])) == understand("تيمم", Translator([]))
