"""Exact search, the readings and the scripts on the whole Quran."""

import random
from contextlib import closing

import pytest

from masdar.api import Masdar
from masdar.datasets import declared
from masdar.db.database import Database, connect
from masdar.ingest.corpora import load
from masdar.quran.exact_matches import find_exactly
from masdar.text.normalise import bare, fold, tokens, words
from tests.support.reading_trials import trials
from tests.support.real_data import folder_from

pytestmark = pytest.mark.corpora


@pytest.fixture(scope="module")
def services(databases, full_template, full_sources):
    url = databases.create(copy_of=full_template)
    with connect(url) as connection:
        wanted = [declared()[name] for name in ("readings", "indopak")]
        assert [error for _, error in load(connection, wanted, full_sources, lambda *_: None) if error] == []
    with closing(Database.from_url(url)) as db:
        yield Masdar(db)


def test_every_word_finds_exactly_the_verses_that_have_it(services):
    having, typed = {}, set()
    for surah, ayah, text in services.db.rows("SELECT surah, ayah, keyboard FROM verses"):
        for token in tokens(text):
            having.setdefault(token.key, set()).add(f"{surah}:{ayah}")
            typed.add(bare(text[token.start : token.end]))

    def search(snapshot):
        return {word: set(find_exactly(snapshot, word, words(word)).references) for word in typed}

    beyond = {}
    for word, found in services.quran_index.use(search).items():
        key = fold(word)
        assert having[key] <= found, word
        if more := found - having[key]:
            # The everyday text keeps the mushaf's «ت» on some nouns.
            assert key.endswith("ه"), word
            assert more <= having[f"{key[:-1]}ت"], word
            beyond[word] = more
    assert len(typed) > 14_000
    assert beyond["رحمة"] == {"2:218", "7:56", "11:73", "19:2", "30:50", "43:32"}
    assert beyond["لعنة"] == {"3:61", "24:7"}  # not 7:38, which has the verb


def test_the_counts_of_a_phrase(services):
    def exact(query):
        return services.search_quran(query)["exactMatches"]

    assert exact("رحمة الله")["references"] == ["2:218", "3:107", "7:56", "11:73", "30:50", "39:53"]
    assert "9:30" not in exact("قتلهم")["references"]
    assert exact("عيسى")["withPrefixes"]["count"] == 25


def test_a_sample_of_each_kind_of_trial(services):
    for (kind, _), (is_right, made) in trials(services.db, folder_from("MASDAR_MIRROR")).items():
        made = list(made)
        if "no name" not in kind and "typed without" not in kind:
            chosen = random.Random(1).sample(made, min(len(made), 50))
            missed = [t for t in chosen if not is_right(t, services.verify(t.text)["quotes"][0])]
            # A word of Hafs's that only lacks a reading's vowel is that reading's too.
            assert len(missed) <= ("mixture" in kind), (kind, missed)
