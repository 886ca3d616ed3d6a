"""Quotations from the library, and references to its pages."""

import pytest

from masdar.db.database import connect
from masdar.library.model import Book, Copy, Page
from masdar.library.store import store_book
from tests.support.serving import assistant_for
from tests.support.verifying import differences, folded, ids, only_quote, status

MAXIM = "كل مسألة لا ينبني عليها عمل فالخوض فيها تكلف مذموم"
SAYING = "من زرع نخلة في أرض جاره بغير إذنه فله نفقته وحدها"
REMARK = "هذا الباب واسع الأطراف كثير الفروع قليل الضوابط"
COUNSEL = "ومن ترك ما يشتبه عليه اليوم سهل عليه غدا ترك ما استبان"
# Earlier pages have both in their footnotes, more often than a verdict has room to show.
_NOTES = [Page(id_, "1", id_, "باب", f"{SAYING}. {REMARK}") for id_ in range(11, 16)]
_BOOKS = [
    Copy(
        Book(1681, "صحيح البخاري - ط السلطانية", "dump", category_id=6, multi_volume=True, notes="held"),
        "",
        [
            Page(10, "1", 6, "إنما الأعمال بالنيات. باب العلم قبل القول والعمل", "وقيل إن النظافة من الإيمان"),
            *_NOTES,
            Page(16, "1", 16, SAYING),
        ],
    ),
    Copy(
        Book(900, "قواعد العمل", "dump", author="الغرناطي", category_id=11, multi_volume=True, notes="held"),
        "",
        [
            Page(1, "1", 43, MAXIM.replace("عمل", "عمل (¬١)"), "(¬١) والمراد عمل القلب والجوارح معا"),
            Page(2, "2", 7, "وأما ما يروى من أن اختلاف أمتي رحمة فلا أصل له"),
            Page(3, "2", 8, REMARK),
            *(Page(id_, "2", id_ + 5, SAYING.replace("جاره", "غيره").replace("وحدها", "كلها")) for id_ in range(4, 8)),
        ],
    ),
    *(
        Copy(Book(id_, title, "dump", author=author, notes="held"), "", [Page(1, None, page, text)])
        for id_, title, author, page, text in [
            (901, "الورع - ابن سهل", "ابن سهل", 20, "باب في الكف عن الشبهات"),
            (902, "الورع - ابن عامر - ط 2", "ابن عامر", 31, COUNSEL),
            (903, "الورع - ابن عامر - ط 6", "ابن عامر", 35, COUNSEL),
            (904, "شرح آداب الصحبة", "المغربي", 9, COUNSEL),
            (905, "حقيقة الزهد وأحكامه", "البصري", 4, "فصل في حد الزهد"),
            (906, "الوصايا (مطبوع ضمن رسائل الشيخ، الجزء الأول)", "الشيخ", 12, COUNSEL),
            (907, "التوكل لابن زياد", "ابن زياد", 5, COUNSEL),
            (908, "الرجاء - ط المنار", "البصري", 8, "فصل في حد الرجاء"),
            (909, "النصائح - ضمن «آثار المغربي»", "المغربي", 6, COUNSEL),
        ]
    ),
]  # fmt: skip


@pytest.fixture(scope="module")
def reader(databases, sample_template):
    url = databases.create(copy_of=sample_template)
    with connect(url) as connection:
        for copy in _BOOKS:
            store_book(connection, copy)
    with assistant_for(url) as connected:
        yield connected


def test_a_scholar_is_quoted_exactly_or_not(reader):
    exact = only_quote(reader, f"قال الإمام الغرناطي: «{MAXIM}»")
    assert (exact["verdict"], ids(exact), exact["matches"][0]["printedPage"]) == ("exact", ["900:1"], "1/ 43")
    changed = only_quote(reader, f"قال الغرناطي: «{MAXIM.replace('فالخوض', 'فالكلام')}»")
    assert (changed["verdict"], differences(changed)) == (
        "differs",
        folded(("replaced", "فالكلام", "فالخوض")),
    )


def test_a_saying_that_a_book_only_quotes_comes_with_the_words_around_it(reader):
    quote = only_quote(reader, "قال رسول الله ﷺ: «اختلاف أمتي رحمة»")
    assert (quote["verdict"], quote["needsAttention"]) == ("quoted_only", True)
    assert "فلا أصل له" in quote["matches"][0]["text"]


def test_a_scope_narrows_the_library(reader):
    result = reader.call("verify_quotes", text="قال رسول الله ﷺ: «اختلاف أمتي رحمة»", scope="hadith-primary")
    assert (result["quotes"][0]["verdict"], result["searched"]["books"]) == ("not_found", 1)


def test_the_body_of_a_collection_counts_as_hadith_and_its_footnotes_do_not(reader):
    body = only_quote(reader, "وفي الحديث: «العلم قبل القول والعمل»")
    assert (body["verdict"], ids(body), "grade" in body["matches"][0]) == ("exact", ["1681:10"], False)
    note = only_quote(reader, "قال ﷺ: «النظافة من الإيمان»")
    assert (note["verdict"], note["matches"][0]["matchedIn"]) == ("quoted_only", "footnote")
    assert "footnote" in note["note"]


@pytest.mark.parametrize(
    ("text", "verdict", "page"),
    [
        (f"قال ﷺ: «{SAYING}»", "exact", "1681:16"),
        (f"قال ﷺ: «{SAYING.replace('جاره', 'أخيه')}»", "differs", "1681:16"),
        (f"قال ﷺ: «{SAYING.replace('جاره', 'غيره')}»", "differs", "1681:16"),
        (f"قال الغرناطي: «{REMARK}»", "exact", "900:3"),
        (f"قال الغرناطي: «{REMARK.replace('الفروع', 'المسائل')}»", "differs", "900:3"),
    ],
)
def test_many_footnotes_and_later_books_do_not_hide_the_text_itself(reader, text, verdict, page):
    quote = only_quote(reader, text)
    assert (quote["verdict"], ids(quote)[:1]) == (verdict, [page])
    assert quote["matches"][0]["matchedIn"] == "body"
    assert "footnote" not in (quote.get("note") or "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"«{MAXIM}» (قواعد العمل ١/ ٤٣)", ("correct", None)),
        (f"«{MAXIM}» (قواعد العمل للغرناطي، ج1 ص 43)", ("correct", None)),
        (f"«{MAXIM}» (قواعد العمل 2/ 43)", ("wrong", "قواعد العمل، 1/ 43")),
        (f"«{MAXIM}» (قواعد العمل، ط دار الفكر 1/ 20)", ("unchecked", None)),
        (f"«{MAXIM}» (فتح الباري 1/ 43)", ("unchecked", None)),
        ("«إنما الأعمال بالنيات» (صحيح البخاري، ط السلطانية ١/ ٦)", ("correct", None)),
        (
            "«إنما الأعمال بالنيات» (صحيح البخاري، ط السلطانية ١/ ١٢)",
            ("wrong", "صحيح البخاري - ط السلطانية، 1/ 6"),
        ),
        ("«إنما الأعمال بالنيات» (صحيح البخاري ١/ ٢)", ("unchecked", None)),
        ("«العلم قبل القول والعمل» رواه البخاري", ("unchecked", None)),
    ],
)
def test_a_page_is_wrong_only_in_an_edition_that_is_held(reader, text, expected):
    assert status(only_quote(reader, text)) == expected


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        ("الورع، ص 31", "correct"),
        ("كتاب الورع لابن عامر، ص 35", "correct"),
        ("الورع، ص 77", "unchecked"),
        ("الورع لابن سهل، ص 20", "wrong"),
        ("الورع، ط 6، ص 35", "correct"),
        ("الورع، ط 6، ص 31", "wrong"),
        ("الورع، ط 3، ص 31", "unchecked"),
        ("آداب الصحبة، ص 50", "unchecked"),
        ("شرح آداب الصحبة، ص 50", "wrong"),
        ("حقيقة الزهد، ص 4", "unchecked"),
        ("شرح آداب، ص 50", "wrong"),
        ("شرح الصحبة، ص 50", "unchecked"),
        ("الرجاء، ص 8", "unchecked"),
        ("الرجاء، ط المنار، ص 8", "wrong"),
        ("حقيقة الزهد وأحكامه، ص 4", "wrong"),
        ("الوصايا (مطبوع ضمن رسائل الشيخ، الجزء الأول)، ص 12", "correct"),
        ("الوصايا (مطبوع ضمن رسائل الشيخ، الجزء الأول)، ص 13", "wrong"),
        ("التوكل لابن زياد، ص 5", "correct"),
        ("النصائح - ضمن «آثار المغربي»، ص 6", "correct"),
        ("النصائح، ص 60", "unchecked"),
        ("النصائح - ضمن «آثار المغربي»، ص 60", "wrong"),
    ],
)
def test_a_reference_is_not_judged_by_another_book_with_a_like_title(reader, reference, expected):
    assert status(only_quote(reader, f"قال المؤلف: «{COUNSEL}» ({reference})"))[0] == expected


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        ("قال الغرناطي في قواعد العمل (1/43)", "correct"),
        ("وقال الإمام الغرناطي رحمه الله في كتابه «قواعد العمل» (2/7)", "wrong"),
        ("قال ابن سهل في قواعد العمل (2/7)", "unchecked"),
    ],
)
def test_a_page_that_is_cited_in_the_sentence_before_the_words(reader, lead, expected):
    assert only_quote(reader, f"{lead}: «{MAXIM}»")["citation"]["status"] == expected


def test_a_wrong_page_is_returned_with_what_it_does_say(reader):
    cited = only_quote(reader, f"«{MAXIM}» (قواعد العمل 2/8)")["citation"]["cited"]
    assert (cited["id"], cited["text"]) == ("900:3", REMARK)
