import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from masdar.ranking.arrays import best, pack, unpack
from masdar.ranking.bm25 import Bm25, Concept, WordBag
from masdar.ranking.evidence import documents_with
from masdar.ranking.phrases import PhraseIndex, PhraseIndexBuilder

keys = st.lists(st.sampled_from("abcd"), max_size=12)


@given(st.lists(keys, min_size=1, max_size=8), keys.filter(len))
def test_a_phrase_is_found_exactly_where_a_plain_scan_finds_it(documents, phrase):
    builder = PhraseIndexBuilder()
    for document in documents:
        builder.add(document)
    index = PhraseIndex(unpack(pack(builder.arrays())))
    scanned = [
        number for number, document in enumerate(documents) if "".join(phrase[:4]) in "".join(document)
    ]
    assert documents_with(index, phrase[:4]).tolist() == scanned


def test_bm25_scores_follow_the_formula():
    documents = [["a", "a", "b"], ["b", "c"], ["c"], []]
    bag = WordBag(len(documents))
    for number, document in enumerate(documents):
        bag.add(number, document)
    index = Bm25(bag.index(lambda key: [key], k1=1.2, b=0.75))
    scored = index.score([Concept(term, term, [{term: 1}]) for term in "abz"])

    idf = {term: math.log(1 + (4 - count + 0.5) / (count + 0.5)) for term, count in {"a": 1, "b": 2}.items()}
    expected = [
        sum(idf[t] * d.count(t) / (d.count(t) + 1.2 * (0.25 + 0.75 * len(d) / 1.5)) for t in idf)
        / sum(idf.values())
        for d in documents
    ]
    assert scored.scores.tolist() == pytest.approx(expected, abs=0.01)
    assert scored.unknown == ["z"]


def test_words_that_are_not_shown_rank_but_do_not_count_as_present():
    bag = WordBag(2)
    bag.add(0, ["a"], shown=False)
    bag.add(1, ["a"])
    index = Bm25(bag.index(lambda key: [key], k1=1, b=0))
    concepts = [Concept("a", "a", [{"a": 1}])]
    assert index.score(concepts).scores.all()
    assert index.share_shown(concepts, np.arange(2)).tolist() == [0, 1]


@given(st.lists(st.sampled_from([0, 0, 1e-6, 0.1, 0.5, 0.51, 1]), max_size=30), st.integers(1, 10))
def test_best_is_a_stable_sort_of_the_positive_scores(scores, count):
    expected = sorted(
        (place for place, score in enumerate(scores) if score), key=lambda place: -scores[place]
    )
    assert best(np.array(scores, np.float32), count).tolist() == expected[:count]


def test_a_word_is_found_in_documents_beyond_the_first_65536():
    holders = [3, 65_535, 65_536, 65_539]
    bag = WordBag(66_000)
    for document in holders:
        bag.add(document, ["palm"])
    index, palm = Bm25(bag.index(lambda word: [word], k1=1, b=0)), [Concept("palm", "palm", [{"palm": 1}])]

    assert np.flatnonzero(index.score(palm).scores).tolist() == holders
    assert (index.frequency("palm"), index.documents("palm").tolist()) == (4, holders)
    assert index.share_shown(palm, np.array([0, 3, 65_536, 65_537])).tolist() == [0, 1, 1, 0]
