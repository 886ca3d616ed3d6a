import pytest

from masdar.errors import InvalidInput
from masdar.notices import catalogue, noted, notice, worded


@pytest.fixture(autouse=True)
def made_up_codes(monkeypatch):
    wordings = {
        "en": "{count:,} in {place}: {words}; {ids:/}.",
        "ar": "{count:,} في {place}: {words}؛ {ids:/}.",
    }
    monkeypatch.setitem(catalogue(), "found", wordings)
    monkeypatch.setitem(catalogue(), "place", {"en": "the book", "ar": "الكتاب"})


def test_a_notice_is_worded_in_each_language_with_the_notices_inside_it():
    said = notice("found", count=1200, place=notice("place"), words=["a", "{count}"], ids=[1, 2])

    assert said["text"] == "1,200 in the book: a, {count}; 1/2."
    assert worded(said, "ar") == "1,200 في الكتاب: a، {count}؛ 1/2."


def test_a_note_is_its_notices_joined():
    said = notice("place")

    assert noted([said, None, said]) == {"note": "the book the book", "notices": [said, said]}
    assert noted([None]) == {}


def test_an_error_keeps_its_notice():
    error = InvalidInput(notice("place"), "query")

    assert (str(error), error.notice["code"], error.field) == ("the book", "place", "query")
