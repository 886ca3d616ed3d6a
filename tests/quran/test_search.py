import pytest

from tests.support.sample_sources import VERSES


def hits(assistant, query, **arguments):
    results = assistant.call("search_quran", query=query, **arguments)["results"]
    return [(hit["reference"], hit["matchQuality"]) for hit in results]


@pytest.mark.parametrize(
    "query",
    [
        "يا أيها الذين آمنوا استعينوا بالصبر والصلاة",
        "يَـٰٓأَيُّهَا ٱلَّذِينَ ءَامَنُوا۟ ٱسْتَعِينُوا۟ بِٱلصَّبْرِ وَٱلصَّلَوٰةِ",
        "ياايها الذين امنوا",
        "بالصبر و الصلوة إن الله مع الصابرين",
        "find help in Patience, and prayer!",
    ],
)
def test_the_very_words_come_first_in_any_spelling(assistant, query):
    assert hits(assistant, query)[0] == ("2:153", "exact_phrase")


def test_a_form_with_a_prefix_follows_the_exact_one(assistant):
    (first, second, *_) = hits(assistant, "إن مع العسر")
    assert first == ("94:6", "exact_phrase")
    assert second[0] == "94:5"
    assert second[1] != "exact_phrase"
    assert hits(assistant, "الصبر")[0] == ("2:153", "all_terms")


def test_exact_matches_are_listed_beyond_the_limit(assistant):
    found = assistant.call("search_quran", query="فبأي آلاء ربكما تكذبان", limit=1)
    assert found["count"] == 1
    assert found["exactMatches"] == {"count": 3, "references": ["55:13", "55:16", "55:18"]}


def test_words_may_run_across_verses_but_not_across_surahs(assistant):
    assert assistant.call("search_quran", query="الله أحد الله الصمد")["exactMatches"]["references"] == [
        "112:1-2"
    ]
    assert "exactMatches" not in assistant.call("search_quran", query="والزيتون قل هو")


def test_context_is_two_verses_either_side_within_the_surah(assistant):
    hit = assistant.call("search_quran", query="الله الصمد")["results"][0]
    assert hit["hasContext"]
    assert [verse["ayahNumber"] for verse in hit["contextBefore"] + hit["contextAfter"]] == [1, 3, 4]
    assert hit["contextBefore"][0] == {
        "surahNumber": 112,
        "ayahNumber": 1,
        "textArabic": VERSES["112:1"][0],
        "textEnglish": VERSES["112:1"][2],
    }


@pytest.mark.parametrize(
    ("query", "reference"),
    [
        ("inna ma'al usri yusra", "94:6"),
        ("wa aqimus salata wa atuz zakah", "2:43"),
        ("qul huwallahu a7ad", "112:1"),
        ("figovník a olivovník", "95:1"),
        ("verses about sabr", "2:153"),
        ("God sides with the steadfast", "2:153"),
        ("ثمرتين", "95:1"),
        ("Al-Ikhlas 3", "112:3"),
    ],
)
def test_other_ways_to_ask_find_the_verse_but_are_never_called_exact(assistant, query, reference):
    found, quality = hits(assistant, query)[0]
    assert found == reference
    assert quality != "exact_phrase"


def test_a_misspelling_is_corrected_and_said_to_be(assistant):
    found = assistant.call("search_quran", query="which gfits")
    assert found["results"][0]["textEnglish"] == VERSES["55:13"][2]
    assert "gifts for gfits" in found["note"]


def test_a_query_that_the_corpus_has_nothing_for_returns_nothing_and_names_what_was_searched(assistant):
    found = assistant.call("search_quran", query="kubernetes")
    assert (found["results"], found["weak"]) == ([], True)
    assert "Nothing in the Quran" in found["note"]


def test_a_query_that_matches_in_part_is_called_weak(assistant):
    found = assistant.call("search_quran", query="olive harvest machinery")
    assert [hit["reference"] for hit in found["results"]] == ["95:1"]
    assert found["weak"]


def test_slovak_is_added_on_request(assistant):
    [hit] = assistant.call("search_quran", query="olive", language="sk")["results"]
    assert hit["translation"] == "Pri figovníku a olivovníku"


@pytest.mark.parametrize("query", ["?!", "& | ! : * ' \\", "\0", " "])
def test_a_query_with_no_words_is_an_error(assistant, query):
    assert "no words" in assistant.error("search_quran", query=query)
