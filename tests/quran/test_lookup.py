from tests.support.sample_sources import VERSES


def test_a_verse_comes_back_verbatim_with_its_place(assistant):
    assert assistant.call("get_verse", reference="Al-Baqarah 2") == {
        "reference": "2:2",
        "surah": "Al-Baqarah",
        "surahArabic": "البقرة",
        "surahNumber": 2,
        "ayah": 2,
        "textArabic": VERSES["2:2"][0],
        "textEnglish": VERSES["2:2"][2],
        "translator": "Saheeh International",
        "sourceUrl": "https://quran.com/2/2",
        "page": 2,
        "juz": 1,
        "hizb": 1,
    }


def test_only_the_first_surah_opens_with_the_basmala(assistant):
    for reference in ("1:1", "2:1", "95:1"):
        assert assistant.call("get_verse", reference=reference)["textArabic"] == VERSES[reference][0]


def test_a_range_joins_its_verses_and_lists_each(assistant):
    passage = assistant.call("get_verse", reference="94:5-6", language="SK")
    assert passage["reference"] == "94:5-6"
    assert passage["textArabic"] == f"{VERSES['94:5'][0]} {VERSES['94:6'][0]}"
    assert passage["translation"] == "Verš 94:5 Verš 94:6"
    assert [verse["reference"] for verse in passage["verses"]] == ["94:5", "94:6"]


def test_fetch_refuses_a_long_range_with_one_that_fits(assistant):
    assert '"2:1-50"' in assistant.error("fetch", id="quran:2:1-51")
