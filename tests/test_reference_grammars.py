"""Look-up and the checker share a grammar for each corpus: whatever one reads, the other reads alike."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from masdar.errors import InvalidInput
from masdar.hadith import references as hadith
from masdar.hadith.collections import COLLECTIONS
from masdar.quran import references as quran
from masdar.quran.surahs import SURAHS
from masdar.verify.detect import CitedHadith, CitedVerses
from masdar.verify.detect.citations import citation_after
from masdar.verify.text.draft import Draft

DIGITS = st.sampled_from(["0123456789", "0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"])
JOINTS = st.sampled_from([" ", ", ", ": ", " - ", "، "])


def looked_up(parse, reference):
    try:
        return parse(reference)
    except InvalidInput:
        return None


def checked(reference):
    """What the checker reads in brackets after a quotation, in look-up's terms, and the text that it read."""
    citation = citation_after(Draft(f"«some words» ({reference}) and the sermon goes on"), 2)
    match citation and citation.cited:
        case [CitedVerses() as cited]:
            return looked_up(quran.verses_meant, cited), citation.text
        case [CitedHadith() as cited] if cited.slug in COLLECTIONS:
            return looked_up(hadith.hadith_meant, cited), citation.text
    return None, None


@st.composite
def verse_references(draw):
    """A reference, which may be faulty, and whether its form could be of nothing but verses."""
    surah = draw(st.sampled_from(list(SURAHS.values())))
    first = draw(st.integers(1, surah.verses + 1) | st.just(surah.number))
    runs = [
        "{0}",
        "{0}",
        "{0}-{1}",
        "{0} to {1}",
        "{0}, {1}",
        "{0} و{1}",
        "{1}-{0}",
        "{0}-{2}:{1}",
        "{0}-{3}",
    ]
    parts = {
        "number": surah.number,
        "name": draw(st.sampled_from([surah.name, surah.arabic, *surah.other_names])),
        "verses": draw(st.sampled_from(runs)).format(first, first + 1, surah.number, str(first + 1)[-2:]),
        "first": first,
        "surah": draw(st.sampled_from(["Surah", "Sura", "سورة", "Chapter", "ch.", "Súra"])),
        "verse": draw(st.sampled_from(["verse", "Ayah", "v.", "آية", "الآية رقم", "verš"])),
        "quran": draw(st.sampled_from(["Quran", "Qur'an,", "QS.", "The Holy Quran", "القرآن الكريم"])),
        "j": draw(JOINTS),
        "k": draw(st.sampled_from(":./ ")),
    }
    plain = [
        "{number}:{verses}", "{quran} {number}{k}{verses}", "{name}{j}{verses}", "{surah} {name}{j}{verses}",
        "{surah} {name}{j}{verse} {verses}", "{surah} {number}{j}{verse} {verses}", "{name} {number}{k}{verses}",
        "{surah} {name} [{number}:{verses}]", "{surah} {number} {name}, {verse} {verses}", "{surah} {name}",
        "{verse} {verses} of {surah} {name}", "{verse} {verses} من {surah} {number}", "{verse} {number}:{verses}",
        "{number}:{verses} {name}", "{surah} {number}", "{name} {surah} {number} {verse} {verses}",
        "quran.com/{number}/{verses}", "https://quran.com/en/{number}:{verses}",
        "https://quran.com/{number}?startingVerse={first}",
    ]  # fmt: skip
    loose = ["{number}{k}{verses}", "{name}", "{number}", "{number}. {name}", "{verses} {name}"]
    form = draw(st.sampled_from(plain + loose))
    return form.format(**parts).translate(str.maketrans("0123456789", draw(DIGITS))), form in plain


@st.composite
def hadith_references(draw):
    collection = draw(st.sampled_from(list(COLLECTIONS.values())))
    number = draw(st.integers(1, 7000) | st.just(40))
    parts = {
        "slug": collection.slug,
        "name": draw(st.sampled_from([collection.name, *collection.other_names.split(";")])),
        "number": number,
        "label": draw(st.sampled_from(["{}", "{}", "{}b", "{} a", "{}(c)", "{} ب"])).format(number),
        "book": draw(st.integers(1, 97)),
        "hadith": draw(st.sampled_from(["Hadith", "Hadith No.", "#", "no.", "حديث رقم", "برقم"])),
        "reported": draw(st.sampled_from(["", "", "Narrated by ", "رواه ", "أخرجه الإمام "])),
        "j": draw(JOINTS),
    }
    forms = [
        "{reported}{name} {label}", "{reported}{name}{j}{hadith} {label}", "{reported}{name} [{number}]",
        "{name}, Book {book}, {hadith} {number}", "{name}, Vol. 1, Book {book}, {hadith} {number}",
        "Hadith {number} of {name}", "{name} Introduction {number}", "{slug}:{number}",
        "https://sunnah.com/{slug}:{number}a", "sunnah.com/{slug}/{book}/{number}", "sunnah.com/urn/{number}",
    ]  # fmt: skip
    return draw(st.sampled_from(forms)).format(**parts)


@settings(max_examples=600, derandomize=True)
@given(verse_references())
def test_verses_are_read_alike(case):
    reference, is_plain = case
    meant, (read, text) = looked_up(quran.parse_reference, reference), checked(reference)
    if is_plain:
        assert read == meant
    if read:
        assert read == looked_up(quran.parse_reference, text)


@settings(max_examples=600, derandomize=True)
@given(hadith_references())
def test_hadith_are_read_alike(reference):
    assert checked(reference)[0] == looked_up(hadith.parse_reference, reference)


@pytest.mark.parametrize(
    ("reference", "meant"),
    [
        ("Al-Baqarah 255-57", "2:255-257"),
        ("آية النور", "24:35"),
        ("آية النور ٣١", "24:31"),
        ("quran.com/en/2/255", "2:255"),
        ("البقرة 2/255", "2:255"),
        ("Muslim 2564(b)", "muslim:2564b"),
        ("sunnah.com/malik/47/3", "malik:place/47/3"),
        ("Malik 47:3", "malik:47-3"),
        ("ibnmajah:1928~2", "ibnmajah:1928~2"),
    ],
)
def test_both_read_it_as_it_is_meant(reference, meant):
    parse = quran.parse_reference if meant[0].isdigit() else hadith.parse_reference
    for read in (parse(reference), checked(reference)[0]):
        assert getattr(read, "key", str(read)) == meant


@pytest.mark.parametrize("reference", ["Surah الفاتحة - v. 2", "Surah Fatiha - v. 2", "Surah Fatihah-v 2"])
def test_the_word_for_a_verse_is_not_taken_for_a_slip_in_a_name(reference):
    assert checked(reference)[0] == quran.parse_reference(reference) == quran.parse_reference("1:2")


def test_every_declared_name_of_a_collection_is_read_whole():
    for collection in COLLECTIONS.values():
        number = "Book 2, Hadith 7" if collection.numbered_by_book else "7"
        for name in collection.other_names.split(";"):
            assert hadith.parse_reference(f"{name} {number}").collection == collection, name
