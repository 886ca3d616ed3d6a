import json

import pytest

from masdar.db.database import connect
from masdar.hadith.store import STORE
from tests.support.serving import assistant_for


def search(assistant, query, **arguments):
    return assistant.call("search_hadith", query=query, **arguments)


def ids(found):
    return [hit["id"] for hit in found["results"]]


def test_parallel_narrations_are_listed_on_the_best(assistant):
    found = search(assistant, "إنما الأعمال بالنيات")
    first = found["results"][0]
    assert (first["id"], first["matchQuality"]) == ("bukhari:1", "exact_phrase")
    assert first["parallels"] == [
        {"id": "abudawud:2201", "reference": "Sunan Abi Dawud 2201", "grade": "Sahih"}
    ]
    assert "abudawud:2201" not in ids(found)


def test_a_parallel_with_another_grade_is_shown_in_its_own_right(assistant):
    found = search(assistant, "أبغض الحلال إلى الله الطلاق", grade="all")
    assert [(hit["id"], hit["matchQuality"]) for hit in found["results"][:2]] == [
        ("ibnmajah:2018", "exact_phrase"),
        ("abudawud:2178", "all_terms"),
    ]


def test_a_better_match_that_the_grade_filter_hides_is_named(assistant):
    found = search(assistant, "rely on Allah")
    assert "tirmidhi:2517" not in ids(found)
    assert "Jami` at-Tirmidhi 2517, graded Hasan (Darussalam: Hasan)" in found["note"]
    assert ids(search(assistant, "rely on Allah", grade="sahih-and-hasan"))[0] == "tirmidhi:2517"


@pytest.mark.parametrize("collections", ["abudawud", " Abu Dawud, ", ["abudawud"], "أبو داود"])
def test_collections_narrow_the_search(assistant, collections):
    found = search(assistant, "intentions", collections=collections)
    assert ids(found) == ["abudawud:2201"]
    assert found["filters"] == {"collections": ["abudawud"], "grade": "sahih-only"}


def test_an_unknown_collection_lists_the_slugs(assistant):
    assert "bukhari, muslim, tirmidhi" in assistant.error(
        "search_hadith", query="x", collections="bukhari,tabarani"
    )


def test_a_saying_in_no_collection_never_looks_like_a_hit(assistant):
    found = search(assistant, "النصيحة مفتاح الفرج")
    assert found["weak"]
    assert {hit["matchQuality"] for hit in found["results"]} <= {"related"}


def test_a_hadith_is_found_by_the_name_that_people_give_it(assistant):
    assert ids(search(assistant, "tether your camel", grade="all"))[0] == "tirmidhi:2517"


def test_long_results_are_cut_and_say_so_but_a_record_comes_whole(database_url, samples):
    english = "A long journey by night. " * 4000
    with connect(database_url) as connection:
        STORE.replace(connection, [samples[1][0] | {"english": english}, *samples[1][1:]])
    with assistant_for(database_url) as assistant:
        found = search(assistant, "long journey")
        assert len(json.dumps(found, ensure_ascii=False).encode()) < 40_000
        assert found["results"][0]["truncated"]
        assert english.startswith(found["results"][0]["textEnglish"])
        assert "get_hadith" in found["note"]
        assert assistant.call("get_hadith", reference="Bukhari 1")["hadith"][0]["textEnglish"] == english
