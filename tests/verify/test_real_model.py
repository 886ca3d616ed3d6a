"""Reworded English against the whole corpora, with the real model. The rewordings are model-written."""

import re
from contextlib import closing

import pytest

from masdar.api import Masdar
from masdar.db.database import Database
from masdar.entailment.runner import OnnxEntailment
from masdar.local.entailment_download import download
from tests.support.verifying import ids, status

pytestmark = pytest.mark.corpora


@pytest.fixture(scope="module")
def check(full_url, tmp_path_factory):
    model = OnnxEntailment(tmp_path_factory.mktemp("model"))
    download(model)
    with closing(Database.from_url(full_url)) as db:
        services = Masdar(db, entailment=model)
        yield lambda words, reference: services.verify(f'"{words}" ({reference})')["quotes"][0]


TRUE = """
bukhari:1|Bukhari 1|Actions are judged by intentions, and every person will get what they intended.
bukhari:6464|Bukhari 6464|The most beloved deeds to Allah are those done consistently, even if they are small.
bukhari:893|Bukhari 893|Each of you is a shepherd, and each of you is responsible for his flock.
muslim:101|Muslim 101|Whoever cheats us is not one of us.
65:3|Quran 65:3|And whoever puts their trust in Allah, He is sufficient for them.
"""
FALSE = """
Rajab|Bukhari 38|Whoever fasts Rajab out of faith and hoping for reward, his previous sins will be forgiven.
medicine|Bukhari 5027|The best among you are those who learn medicine and teach it.
cat|Bukhari 6018|Whoever believes in Allah and the Last Day should be kind to his cat.
Monday|Muslim 809|Whoever reads Surah al-Kahf on Monday will be protected from the Dajjal.
wear white garments|Quran 65:3|Whoever puts their trust in Allah, He is sufficient for them, so wear white garments.
"""


@pytest.mark.parametrize(
    ("source", "reference", "words"), [row.split("|") for row in TRUE.strip().splitlines()]
)
def test_a_true_rewording_passes_and_leads_with_its_place(check, source, reference, words):
    quote = check(words, reference)

    assert (quote["reasons"], ids(quote)[0], status(quote)) == ([], source, ("correct", None))


@pytest.mark.parametrize(
    ("named", "reference", "words"), [row.split("|") for row in FALSE.strip().splitlines()]
)
def test_false_words_are_named_and_the_reference_stands(check, named, reference, words):
    quote = check(words, reference)

    assert (quote["reasons"], status(quote)) == (["words_differ"], ("correct", None))
    assert [found["quoted"] for found in quote["differences"]] == [named]


def test_one_sentence_of_a_long_verse_is_traced_without_its_number(check):
    quote = check("Whoever saves a life, it will be as if they saved all of humanity.", "Quran")

    assert (quote["reasons"], ids(quote)[0]) == ([], "5:32")


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        (
            "Quran 2:153",
            "Believers, seek help through patience and prayer, for God is with the {patient|humble}.",
        ),
        (
            "Quran 51:56",
            "I have not created jinn and humans except so that {they may worship Me|I may worship them}.",
        ),
        ("Quran 21:30", "We made every living thing out of {water|clay}. Will they still not believe?"),
        (
            "Bukhari 4409",
            "You never spend anything for the sake of Allah without being rewarded for it, even the bite of food you"
            " put in your {wife|guest}'s mouth.",
        ),
    ],
)
def test_one_swapped_word_keeps_a_rewording_from_passing(check, reference, words):
    true, swapped = (check(re.sub(r"\{(.*)\|(.*)\}", side, words), reference) for side in (r"\1", r"\2"))

    assert (true["needsAttention"], swapped["needsAttention"]) == (False, True)
