"""One word swapped in a verse that has many translations. They are made up, and the model finds everything likely."""

from contextlib import closing

import pytest

from masdar.api import Masdar
from masdar.db import translations
from masdar.db.database import Database, connect
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.quran.store import STORE
from masdar.ranking.lexicon_store import learn_missing
from masdar.verify.match.translations import usage_in
from tests.support.sample_sources import VERSES
from tests.support.tiny_model import tiny_model
from tests.support.verifying import status

TRANSLATORS = 10
# Each translator keeps to one word of each pair.
HABITS = [("gifts", "favours"), ("ease", "comfort"), ("Lord", "Sustainer")]


def translated(text, number):
    for place, (one, other) in enumerate(HABITS):
        text = text.replace(one, other) if number >> place & 1 else text
    return text


@pytest.fixture(scope="module")
def services(databases, sample_template, tmp_path_factory):
    url = databases.create(copy_of=sample_template)
    rows = [
        (verse, "en", f"Translator {number}", translated(texts[2], number))
        for verse, texts in VERSES.items()
        for number in range(TRANSLATORS)
    ]
    with connect(url) as connection:
        translations.replace(connection, "quran", "made-up", rows)
        connection.execute("UPDATE corpora SET languages = languages - 'en' WHERE name = 'quran'")
        STORE.reindex_if_stale(connection)
        learn_missing(connection)
    model = tiny_model(tmp_path_factory.mktemp("model"), always=(0.97, 0.02, 0.01))
    with closing(Database.from_url(url)) as db:
        yield Masdar(db, entailment=model)


def check(services, words, reference):
    [quote] = services.verify(f'Allah says: "{words}" ({reference})')["quotes"]
    return quote


def test_words_are_interchangeable_if_translators_choose_between_them(services):
    usage = services.quran_index.use(lambda snapshot: usage_in(snapshot, ENGLISH))
    theirs = [ENGLISH.stem(word) for word in ("favours", "false", "olive")]
    [[chosen_between, together, unrelated]] = usage.interchange([ENGLISH.stem("gifts")], theirs)

    assert chosen_between > 0.5
    assert (together, unrelated) == (0, 0)


@pytest.mark.parametrize(
    ("words", "reference"),
    [
        ("What favours of your Sustainer will you both call false?", "55:13"),
        ("Believers, in prayer and patience find help, as Allah stands with the patient", "2:153"),
        ("Believers, do find some help in patience", "2:153"),
    ],
)
def test_a_rewording_or_a_fragment_passes(services, words, reference):
    assert check(services, words, reference)["reasons"] == []


@pytest.mark.parametrize(
    ("words", "reference"),
    [
        ("Believers, find help in patience and olives, as Allah stands with the patient", "2:153"),
        ("Believers, find help in patience and prayer, as Allah stands with the believers", "2:153"),
        ("Keep up the prayer, pay the doctor, and bow with those who bow", "2:43"),
    ],
)
def test_a_word_in_the_place_of_one_that_all_translators_have_does_not(services, words, reference):
    quote = check(services, words, reference)

    assert (quote["reasons"], status(quote)) == (["unconfirmed"], ("correct", None))
