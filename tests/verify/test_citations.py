"""Reading and checking the reference beside a quotation."""

import pytest

from masdar.text.normalise import fold
from tests.support.verifying import ids, only_quote, quotes_in, status

VERSE = "﴿إن الله مع الصابرين﴾"
SAYING = "«الدين النصيحة»"


@pytest.mark.parametrize(
    "text",
    [
        "{} (2:{n})", "{} [البقرة: {n}]", "{} (سورة البقرة، الآية {n}).", "{} البقرة/{n}", "{} {{البقرة:{n}}}",
        "{}\r\n[البقرة: {n}]", "{} — Quran 2:{n}", "{} (Al-Baqarah {n})", "{} (Surah al-Baqara, verse {n})",
        "{} (Qur’an, 2:{n})", "{} (Al-Baqarah 2:{n})", "{} https://quran.com/2/{n}", "{} صدق الله العظيم (البقرة {n})",
        "في سورة البقرة، الآية {n}: {}", "الآية {n} من سورة البقرة: {}", "في سورة البقرة: {} (الآية {n})",
        "**سورة البقرة (2:{n}):**\nيقول تعالى:\n> {}", "In Surah Al-Baqarah (2:{n}), Allah says: {}",
        "{} (verse {n}, surah 2)", "{} (سورة البقرة، الجزء 2، الآية {n})", "- البقرة {n}: {}",
        '{} "Allah is with those who wait" (2:{n})',
    ],
)  # fmt: skip
def test_the_ways_to_cite_a_verse(assistant, text):
    for number, expected in (
        ("153", ("correct", None)),
        ("١٥٣", ("correct", None)),
        ("43", ("wrong", "2:153")),
    ):
        assert status(quotes_in(assistant, text.format(VERSE, n=number))[0]) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{VERSE} (سورة البقرة)", ("correct", None)),
        (f"{VERSE} (سورة الإخلاص)", ("wrong", "2:153")),
        (f"{VERSE} (Al-Imran 2:153)", ("wrong", "2:153")),
        (f"{VERSE} (2:300)", ("wrong", "2:153")),
        (f"{VERSE} (115:1)", ("wrong", "2:153")),
        (f"{VERSE} (سورة الفلان: 5)", ("unchecked", None)),
        (f"{VERSE} رواه مسلم", ("wrong", "2:153")),
        ("﴿فبأي آلاء ربكما تكذبان﴾ (55:18)", ("correct", None)),
        ("﴿إن مع العسر يسرا﴾ (94:5)", ("wrong", "94:6")),
        ("﴿الله الصمد لم يلد﴾ (112:2-3)", ("correct", None)),
        ("﴿الله الصمد لم يلد﴾ [الإخلاص: ٢، ٣]", ("correct", None)),
        ("﴿الله الصمد لم يلد﴾ (112:3-4)", ("wrong", "112:2-3")),
        ("﴿من شرب القهوة طال عمره﴾ (112:2)", ("wrong", None)),
        (f"حرم الله الربا (البقرة: 275)، وقال تعالى: {VERSE}", None),
        (f"{SAYING} (ص: 29)", None),
        (f"{VERSE} (سورة البقرة، ص 23)", ("correct", None)),
        (f"{VERSE} (verse 153, surah 3)", ("wrong", "2:153")),
        (f"In verse 153 of the third chapter, Allah says {VERSE}", ("unchecked", None)),
        (f"{VERSE}. سورة الإخلاص تأتي بعدها بكثير.", None),
        (f"ليس في صحيح البخاري حديث {SAYING} مسندا.", None),
    ],
)
def test_what_makes_a_verse_reference_right(assistant, text, expected):
    quote = only_quote(assistant, text)
    assert status(quote) == expected
    assert quote["needsAttention"] == (expected is not None and expected[0] == "wrong")


@pytest.mark.parametrize(
    "text",
    [
        "{} (Muslim {n})", "{} رواه مسلم ({n}).", "{}. أخرجه مسلم في صحيحه برقم {n}", "{} [صحيح مسلم: {n}]",
        "{} (صحيح مسلم، كتاب الإيمان، باب النصح، رقم {n})", "{} — Sahih Muslim, Hadith {n}",
        "{} (Reported by Muslim, no. {n})", "{} [link](https://sunnah.com/muslim:{n})", "وفي صحيح مسلم ({n}): {}",
        "روى مسلم ({n}) عن تميم أن النبي ﷺ قال: {}", "{} حديث صحيح رواه مسلم {n}",
    ],
)  # fmt: skip
def test_the_ways_to_cite_a_hadith(assistant, text):
    assert status(only_quote(assistant, text.format(SAYING, n=55))) == ("correct", None)
    assert status(only_quote(assistant, text.format(SAYING, n=2564))) == ("wrong", "Sahih Muslim 55a")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{SAYING} رواه مسلم", "correct"),
        (f"{SAYING} (Muslim 55a)", "correct"),
        (f"{SAYING} رواه البخاري", "wrong"),
        (f"{SAYING} متفق عليه", "wrong"),
        (f"{SAYING} رواه مسلم والترمذي", "wrong"),
        (f"{SAYING} رواه أحمد", "unchecked"),
        (f"{SAYING} رواه مسلم وأحمد", "unchecked"),
        (f"{SAYING} رواه البخاري في الأدب المفرد", "unchecked"),
        (f"{SAYING} (مسلم 1/74)", "unchecked"),
        (f"{SAYING} (Sahih Muslim, Book 1, Hadith 98)", "correct"),
        (f"{SAYING} (Muslim, Book 1, Hadith 103)", "correct"),
        (f"{SAYING} (Muslim 196)", "correct"),
        (f"{SAYING} (Muslim, Book 32, Number 6219)", "wrong"),
        (f"{SAYING} (Muslim, Book 7, Number 7)", "unchecked"),
        ("«إن بلالا يؤذن بليل» (Bukhari, Vol. 1, Book 11, No. 596)", "correct"),
        ("«إن بلالا يؤذن بليل» (Bukhari, Book 10, Hadith 19)", "correct"),
        ("«إن بلالا يؤذن بليل» (Bukhari, Vol. 1, Book 10, No. 19)", "wrong"),
        (f"{SAYING} (Muslim, Book of Faith, Hadith 95)", "unchecked"),
        (f"{SAYING} (Bukhari, Al-Adab al-Mufrad 112)", "unchecked"),
        (f"{SAYING} (Muslim 1,055)", "unchecked"),
        (f"وفي مختصر صحيح مسلم (120): {SAYING}", "unchecked"),
        (f"روى الإمام مسلم (261 هـ) أن النبي ﷺ قال: {SAYING}", "correct"),
        (f"{SAYING} رواه مسلم 3 مرات", "correct"),
        ("«اعقلها وتوكل» (صحيح الترمذي ٢٠٤٤)", "unchecked"),
        ("«اعقلها وتوكل» (صحيح سنن الترمذي: 2044)", "unchecked"),
        ("«اعقلها وتوكل» (صحيح الجامع 1068)", "unchecked"),
        ("«اعقلها وتوكل» (سنن الترمذي 2044)", "wrong"),
        ("«إنما الأعمال بالنيات» (Sahih Abi Dawud 1927)", "unchecked"),
        ("«أبغض الحلال إلى الله الطلاق» (ضعيف ابن ماجه 441)", "unchecked"),
        ("«إنما الأعمال بالنيات» أخرجه البخاري (1)، وأبو داود (2201)", "correct"),
        ("«إن بلالا يؤذن بليل» (Bukhari 623)", "correct"),
        ("«لا تحاسدوا ولا تناجشوا» (Muslim 2564b)", "wrong"),
        ("«من حسن إسلام المرء تركه ما لا يعنيه» (Muwatta book 47, hadith 3)", "correct"),
        ("«من حسن إسلام المرء تركه ما لا يعنيه» (الموطأ 1604)", "unchecked"),
        ("«من شرب القهوة طال عمره» رواه البخاري", "wrong"),
        ('The Prophet said: "Coffee lengthens the life of a man" (Bukhari)', "unchecked"),
    ],
)
def test_what_makes_a_hadith_reference_right(assistant, text, expected):
    assert only_quote(assistant, text)["citation"]["status"] == expected


def test_a_collection_that_words_the_hadith_otherwise_is_rightly_cited_and_shown(assistant):
    quote = only_quote(assistant, "«أبغض الحلال إلى الله الطلاق» رواه أبو داود")
    assert (quote["verdict"], status(quote)) == ("exact", ("correct", None))
    assert [(m["id"], m["exact"]) for m in quote["matches"]] == [
        ("ibnmajah:2018", True),
        ("abudawud:2178", False),
    ]
    assert "other words" in quote["citation"]["note"]


def test_a_reference_between_two_quotations_goes_to_the_right_one(assistant):
    text = f"{VERSE} (2:153)\nسورة الإخلاص، الآية 2: ﴿الله الصمد﴾ وفي سورة الشرح: ﴿إن مع العسر يسرا﴾"
    quotes = quotes_in(assistant, text)
    assert [quote["citation"]["text"] for quote in quotes] == ["2:153", "سورة الإخلاص، الآية 2", "سورة الشرح"]
    assert {status(quote) for quote in quotes} == {("correct", None)}


@pytest.mark.parametrize(
    "item",
    [
        "| {reference} | ﴿{words}﴾ |\n", "| ﴿{words}﴾ | {reference} |\n", "**{reference}**\n> {words}\n\n",
        "### {reference}\n﴿{words}﴾\n\n", "{reference}\n﴿{words}﴾\n", "﴿{words}﴾\n{reference}\n",
        "- {reference} - ﴿{words}﴾\n", "> ﴿{words}﴾\n\n{reference}\n",
    ],
)  # fmt: skip
def test_each_item_of_a_list_keeps_its_own_reference(assistant, item):
    verses = {
        "البقرة: 153": "إن الله مع الصابرين",
        "الشرح: 6": "إن مع العسر يسرا",
        "الإخلاص: 3": "لم يلد ولم يولد",
    }
    text = "".join(item.format(reference=reference, words=words) for reference, words in verses.items())
    found = [(q["citation"]["text"], q["citation"]["status"]) for q in quotes_in(assistant, text)]
    assert found == [(reference, "correct") for reference in verses]


def test_the_cited_place_is_the_first_match(assistant):
    assert ids(only_quote(assistant, "﴿فبأي آلاء ربكما تكذبان﴾ (55:16)"))[0] == "55:16"


@pytest.mark.parametrize(
    "text",
    [
        f"{SAYING} (Muslim no. sixty)", f"{SAYING} (Muslim 123456789)", f"{SAYING} (Muslim 5l5)",
        f"{SAYING} (Sahih Muslim, LXI)", f"{VERSE} [البقرة: واحد وعشرون]", f"{VERSE} (Al-Baqarah, verse twenty)",
    ],
)  # fmt: skip
def test_a_number_that_cannot_be_read_leaves_the_reference_unchecked(assistant, text):
    citation = only_quote(assistant, text)["citation"]
    assert (citation["status"], citation["notices"][0]["code"]) == ("unchecked", "number_not_read")


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (f"{VERSE} (112:2)", "112:2", "الصمد"),
        ("﴿استعينوا بالصبر والصلاة إن الله مع الصادقين﴾ (2:153)", "2:153", "بالصبر"),
        ('Allah says: "Coffee lengthens the life of a man" (112:3)', "112:3", "fathered"),
        (f"{SAYING} (Bukhari 1)", "bukhari:1", "بالنيات"),
        ('The Prophet said: "Coffee lengthens the life of a man" (Bukhari 1)', "bukhari:1", "intention"),
    ],
)
def test_the_cited_place_is_returned_when_it_says_something_else(assistant, text, place, words):
    cited = only_quote(assistant, text)["citation"]["cited"]
    assert cited["id"] == place
    assert words in fold(cited["text"])


@pytest.mark.parametrize("text", [f"{VERSE} (2:153)", f"{SAYING} (Muslim 55)", f"{VERSE} (سورة الإخلاص)"])
def test_no_place_is_returned_for_the_very_words_or_a_whole_surah(assistant, text):
    assert "cited" not in only_quote(assistant, text)["citation"]
