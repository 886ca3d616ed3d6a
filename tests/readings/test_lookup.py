"""get_verse: readings, scripts, look-alikes, the mushaf's divisions and paging."""

from contextlib import closing

import pytest

from masdar.api import Masdar
from masdar.db.database import Database, connect
from masdar.errors import InvalidInput, NotFound
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.quran.mushaf import COUNTS, Division, number_of
from masdar.quran.references import Span, parse_span
from masdar.quran.store import STORE
from masdar.quran.surahs import SURAHS
from tests.support.sample_readings import HAFS, WARSH


def codes(passage):
    return [notice["code"] for notice in passage.get("notices", [])]


@pytest.mark.parametrize(
    ("reference", "own", "text", "notices"),
    [
        ("1:4", "1:3", WARSH["1:3"], []),
        ("1:7", "1:6-7", f"{WARSH['1:6']} {WARSH['1:7']}", []),
        ("2:1-2", "2:1", WARSH["2:1"], []),
        ("2:2", "2:1", WARSH["2:1"].partition(" ")[2], ["part_of_readings_verse"]),
        ("91:14", "91:14", WARSH["91:14"], []),
        ("1:1", None, HAFS["1:1"][0], ["basmala_not_counted"]),
        ("1:1-2", "1:1", f"{HAFS['1:1'][0]} {WARSH['1:1']}", ["basmala_not_counted"]),
    ],
)
def test_a_reading_is_asked_for_by_hafss_number_and_gives_its_own(reader, reference, own, text, notices):
    passage = reader.call("get_verse", reference=reference, reading="Warsh")
    assert (passage["reference"], passage["readingReference"], passage["textArabic"]) == (
        reference,
        own,
        text,
    )
    assert (passage["reading"], codes(passage)) == ("warsh", notices)


def test_scripts(reader):
    def text(script):
        return reader.call("get_verse", reference="1:1", script=script)["textArabic"]

    assert [text("uthmani"), text("simple")] == HAFS["1:1"]
    assert text("indopak") == "بِسۡمِ اللهِ الرَّحۡمٰنِ الرَّحِيۡمِؕ"
    assert "only for Hafs" in reader.error("get_verse", reference="1:4", script="simple", reading="warsh")


@pytest.mark.parametrize(
    ("names", "translator", "text"),
    [
        ("Yusuf Ali|yousuf ali|yusufali|Abdullah Yusuf Ali", "Abdullah Yusuf Ali", "A 1 1. A 1 2."),
        ("Hilali-Khan|al-Hilālī|Muhsin Khan", "Taqi-ud-Din al-Hilali and Muhsin Khan", "T 1 1. T 1 2."),
        ("Sahih International| ", "Saheeh International", "Sample 1 1. Sample 1 2."),
    ],
)
def test_a_translator_is_asked_for_by_any_part_of_the_name(reader, names, translator, text):
    for name in names.split("|"):
        passage = reader.call("get_verse", reference="1:1-2", translator=name)
        assert (passage["translator"], passage["textEnglish"]) == (translator, text), name


def test_a_name_that_is_of_no_translator_or_of_several_is_answered_with_the_names(reader):
    assert "Abdullah Yusuf Ali" in reader.error("get_verse", reference="1:1", translator="Asad")
    several = reader.error("get_verse", reference="1:1", translator="Khan")
    assert ("Wahiduddin Khan" in several, "Muhsin Khan" in several, "Yusuf" in several) == (True, True, False)


def test_look_alikes_are_given_from_both_sides(reader):
    def similar(reference):
        return reader.call("get_verse", reference=reference, include=["similar"])["similar"]

    assert similar("1:3") == [{"reference": "1:1", "textArabic": HAFS["1:1"][0]}]
    assert similar("9:30") == [
        {"reference": "91:14-15", "textArabic": f"{HAFS['91:14'][0]} {HAFS['91:15'][0]}"}
    ]
    assert [[each["reference"] for each in similar(verse)] for verse in ("1:1", "91:15", "1:2")] == [
        ["1:3"],
        ["9:30"],
        [],
    ]
    assert "similar" not in reader.call("get_verse", reference="1:3")


def test_every_verse_has_its_place_in_the_mushaf(reader):
    verse = reader.call("get_verse", reference="2:259")
    assert (verse["page"], verse["juz"], verse["hizb"]) == (43, 3, 5)
    assert reader.call("search_quran", query="سيصلى نارا")["results"][0]["page"] == 603
    assert reader.call("get_verse", reference="page 1")["reference"] == "1:1-7"


@pytest.mark.parametrize("kind", COUNTS)
def test_the_divisions_of_a_kind_cover_the_quran_once(kind):
    numbered = [
        (verse, number)
        for number in range(1, COUNTS[kind] + 1)
        for verse in parse_span(f"{kind} {number}").verses(1000)
    ]
    assert [verse for verse, _ in numbered] == [(s, a + 1) for s in SURAHS for a in range(SURAHS[s].verses)]
    assert all(number_of(kind, *verse) == number for verse, number in numbered)


@pytest.mark.parametrize(
    ("references", "division", "verses"),
    [
        (
            "juz 30|Juz' 30|30th juz|para 30|Juz Amma|juz 'amma|الجزء ٣٠|الجزء الثلاثون|جزء عمّ|quran.com/juz/30",
            Division("juz", 30),
            "78:1-114:6",
        ),
        ("hizb 5|Hizb #5|the fifth hizb|الحزب الخامس|حزب رقم 5", Division("hizb", 5), "2:253-3:14"),
        ("الجزء الخامس والعشرون من القرآن الكريم|Quran, juz 25", Division("juz", 25), "41:47-45:37"),
        (
            "page 42|Page 42 of the mushaf|صفحة ٤٢|الصفحة 42 من المصحف|https://quran.com/page/42",
            Division("page", 42),
            "2:253-256",
        ),
    ],
)
def test_a_division_as_people_write_it(references, division, verses):
    for reference in references.split("|"):
        span = parse_span(reference)
        assert (span.division, str(Span(span.first, span.last))) == (division, verses), reference


def test_what_is_no_division():
    assert parse_span("ص 42") == Span((38, 42), (38, 42))
    for reference in ("juz 31", "hizb 0", "page 605"):
        with pytest.raises(NotFound, match="no such"):
            parse_span(reference)
    with pytest.raises(InvalidInput):
        parse_span("3:5-2:1")
    with pytest.raises(InvalidInput, match="not in juz 30"):
        parse_span("juz 30 from 2:255")


@pytest.fixture(scope="module")
def long_verses(databases):
    """The last juz and al-Baqarah, whose made-up verses are long."""
    records = [
        {
            "surah": surah,
            "ayah": ayah,
            "uthmani": "قُلْ " * (200 if surah == 2 else 1),
            "keyboard": "قُلْ " * (200 if surah == 2 else 1),
            "english": "Say.",
            "transliteration": None,
            "other_english": {},
            "commentary": None,
        }
        for surah in (2, *range(78, 115))
        for ayah in range(1, 61 if surah == 2 else SURAHS[surah].verses + 1)
    ]
    url = databases.create()
    with connect(url) as connection:
        STORE.replace(connection, records)
    with closing(Database.from_url(url)) as db:
        yield Masdar(db)


@pytest.mark.parametrize(
    ("reference", "count"), [("juz 30", 564), ("2:1-60", 60), ("2:1-50", 50), ("79", 46), ("78:31-80:2", 58)]
)
def test_next_leads_through_every_verse_once(long_verses, reference, count):
    seen, wanted = [], parse_span(reference).verses(count + 1)
    while reference:
        passage = long_verses.get_verse(reference)
        verses = passage.get("verses", [passage])
        assert json_size(passage) <= MAX_RESULT_BYTES
        assert len(verses) <= 50
        assert passage["textArabic"] == " ".join(verse["textArabic"] for verse in verses)
        assert ("next" in passage) == ("verses_continue" in codes(passage))
        seen += [(verse["surahNumber"], verse["ayah"]) for verse in verses]
        reference = passage.get("next")
    assert (seen, len(seen)) == (wanted, count)
