"""What search_quran counts as the query's very words."""

import pytest


@pytest.mark.parametrize(
    ("query", "verses"),
    [
        ("رحمة الله", ["7:56", "39:53"]),
        ("إن رحمة الله قريب", ["7:56"]),
        ("رحمت الله", ["7:56"]),
        ("لعنة", []),  # 7:38 has the verb
        ("قتلهم", ["17:31"]),
        ("قتلهم الله", []),
        ("قاتلهم", ["9:30"]),
        ("قَـٰتَلَهُمُ", ["9:30"]),
        ("قَٰتَلَهُمُ ٱللَّهُۖ", ["9:30"]),
        ("وقتلوا وقتلوا", []),
        ("وَقَـٰتَلُوا۟ وَقُتِلُوا۟", ["3:195"]),
        ("ذلك الكتب لا ريب فيه", ["2:2"]),  # the mushaf's text, with its marks lost
        ("نستعين اهدنا", ["1:5-6"]),
    ],
)
def test_exact_matches(reader, query, verses):
    found = reader.call("search_quran", query=query)
    assert found.get("exactMatches", {"references": []})["references"] == verses
    exact = [hit["reference"] for hit in found["results"] if hit["matchQuality"] == "exact_phrase"]
    assert sorted(exact) == sorted(["1:5", "1:6"] if verses == ["1:5-6"] else verses)


def notices(found):
    return {notice["code"]: notice["values"] for notice in found.get("notices", [])}


def test_a_count_tells_of_prefixed_forms(reader):
    found = reader.call("search_quran", query="قتلهم")
    assert found["exactMatches"]["withPrefixes"] == {
        "count": 2,
        "forms": [{"text": "وقتلهم", "count": 1, "references": ["3:181"]}],
    }
    assert notices(found)["also_with_prefix"] == {"count": 1, "total": 2, "forms": ["وقتلهم"]}


@pytest.mark.parametrize(("query", "forms"), [("إن", ["فإن"]), ("الله", ["لله"]), ("انظر", ["وانظر"])])
def test_a_first_letter_is_a_prefix_only_before_a_word(reader, query, forms):
    """«كان» is not «إن» after a kaf."""
    assert notices(reader.call("search_quran", query=query))["also_with_prefix"]["forms"] == forms


def test_prefixed_forms_are_told_in_any_spelling(assistant):
    found = assistant.call("search_quran", query="الصلوة")
    assert notices(found)["also_with_prefix"]["forms"] == ["والصلوة"]


def test_a_word_that_only_the_mushaf_spells_so_is_said_to_be_respelt(reader):
    assert notices(reader.call("search_quran", query="الكتب"))["matched_as_other_spelling"] == {
        "words": ["الكتب"]
    }
