"""Looking a hadith up by the older, in-book and serial numbers."""

import pytest


def looked_up(assistant, reference):
    result = assistant.call("get_hadith", reference=reference)
    return [hadith["id"] for hadith in result["hadith"]], [said["code"] for said in result.get("notices", [])]


@pytest.mark.parametrize(
    ("reference", "record"),
    [
        ("Bukhari, Vol. 1, Book 11, No. 596", "bukhari:622"),
        ("Sahih Bukhari Volume 1, Book 11, Number 596", "bukhari:622"),
        ("Bukhari Vol. 1, Hadith 596", "bukhari:622"),
        ("Bukhari 1:11:596", "bukhari:622"),
        ("Bukhari 1/11/596", "bukhari:622"),
        ("Bukhari, Book 11 (Call to Prayers), Hadith 596", "bukhari:622"),
        ("Bukhari, Hadith 596, Book 11", "bukhari:622"),
        ("Bukhari, Vol. 1, Book 10, No. 19", "bukhari:1"),
        ("Muslim, Book 032, Number 6219", "muslim:2564a"),
        ("صحيح مسلم، كتاب ٤٥، حديث ٤٠", "muslim:2564a"),
        ("Muslim, Introduction, Hadith 68", "muslim:intro-69"),
        ("Muslim 6219", "muslim:2564a"),
        ("Muslim 6541", "muslim:2564a"),
        ("Muwatta, Book 47, Hadith 1638", "malik:47-3"),
    ],
)
def test_another_numbering_finds_the_record_and_says_so(assistant, reference, record):
    assert looked_up(assistant, reference) == ([record], ["other_numbering"])


@pytest.mark.parametrize(
    ("reference", "record"),
    [
        ("Bukhari, Book 10, Hadith 623", "bukhari:622"),
        ("Muwatta, Book 47, Number 47.1.3", "malik:47-3"),
        ("Malik 47.1.3", "malik:47-3"),
    ],
)
def test_the_collections_own_number_may_follow_a_book(assistant, reference, record):
    assert looked_up(assistant, reference) == ([record], [])


def test_a_number_that_two_schemes_have_gives_both_records(assistant):
    assert looked_up(assistant, "Bukhari, Book 10, Hadith 19") == (
        ["bukhari:622", "bukhari:1"],
        ["several_numberings"],
    )


def test_a_hadith_lists_its_other_numbers(assistant):
    first, second = assistant.call("get_hadith", reference="Muslim 2564")["hadith"]
    assert first["otherNumbers"] == [
        {"scheme": "in-book", "label": "Book 45, Hadith 40"},
        {"scheme": "usc-msa", "label": "Book 32, Hadith 6219"},
        {"scheme": "serial", "label": "6541"},
    ]
    # The source of the serial numbers gives this one another running number.
    assert [number["scheme"] for number in second["otherNumbers"]] == ["in-book", "usc-msa"]


@pytest.mark.parametrize("reference", ["Bukhari, Book 3, Hadith 623", "Bukhari 596", "Muslim 103"])
def test_numbers_that_no_scheme_has_find_nothing(assistant, reference):
    assert "No one record" in assistant.error("get_hadith", reference=reference)
