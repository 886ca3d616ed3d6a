"""The lexicon that is learned from the held translations."""

import random
from contextlib import closing

import numpy as np
import pytest

from masdar.api import Masdar
from masdar.db.database import Database, connect
from masdar.ingest.corpora import STORES
from masdar.ranking.lexicon import Lexicon, Links
from masdar.ranking.lexicon_store import learn_missing, lexicon, unlearned
from masdar.ranking.word_alignment import Texts, learn
from masdar.text.stems import arabic_stem
from tests.support.sample_sources import sample_slovak

ARABIC = ["ماء", "نار", "شمس", "قمر", "ليل", "جبل", "بحر", "نجم"]
FIRST = ["water", "fire", "sun", "moon", "night", "mountain", "sea", "star"]
SECOND = ["water", "flame", "sun", "moon", "night", "hill", "ocean", "star"]


def _texts(stems, sentences):
    lengths = np.array([len(sentence) for sentence in sentences])
    words = np.array([stems.index(word) for sentence in sentences for word in sentence])
    return Texts(stems, words, lengths.cumsum() - lengths, lengths)


@pytest.fixture(scope="module")
def learned():
    """Two translators, who put the words in an order of their own."""
    draw = random.Random(1)
    sentences = [draw.sample(range(8), 3) for _ in range(80)]
    arabic = [[ARABIC[n] for n in sentence] for sentence in sentences]
    english = [[words[n] for n in draw.sample(each, 3)] for words in (FIRST, SECOND) for each in sentences]
    return Lexicon([Links(learn(_texts(ARABIC, arabic), _texts(sorted({*FIRST, *SECOND}), english)))])


def test_each_word_is_linked_to_the_arabic_that_it_translates(learned):
    assert [next(iter(learned.to_arabic(word))) for word in FIRST + SECOND] == ARABIC * 2
    assert set(list(learned.from_arabic("بحر"))[:2]) == {"sea", "ocean"}


def test_words_for_the_same_arabic_are_synonyms(learned):
    assert set(list(learned.synonyms("hill"))[:2]) == {"hill", "mountain"}


def test_an_unknown_word_has_no_links(learned):
    assert learned.to_arabic("metaphor") == learned.synonyms("metaphor") == Lexicon().to_arabic("sea") == {}


def test_a_lexicon_is_missing_until_it_is_learned_and_again_when_its_translation_changes(
    sample_url, tmp_path
):
    def held(code):
        with closing(Database.from_url(sample_url)) as db:
            return Masdar(db).quran_index.use(lambda snapshot: lexicon([snapshot], code))

    with connect(sample_url) as connection:
        connection.execute("DELETE FROM corpus_indexes WHERE part LIKE '% lexicon %'")
        assert held("en") is None

        learn_missing(connection)
        assert unlearned(connection) == []
        assert arabic_stem("الله") in held("en").to_arabic("allah")

        slovak = sample_slovak(tmp_path)
        STORES["quran"].put(connection, [slovak._replace(records=slovak.records[1:])])
        assert unlearned(connection) == [("quran", "sk")]
        assert held("sk") is None
        assert held("en") is not None
