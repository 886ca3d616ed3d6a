"""The whole Quranic Arabic Corpus against its own files."""

import re
from collections import Counter

import pytest

import masdar
from masdar.datasets.words import WORDS
from masdar.db.database import connect
from masdar.ingest.corpora import load
from masdar.quran.morphology.buckwalter import root_in_arabic
from masdar.quran.morphology.index import roots_of
from masdar.quran.morphology.store import STORE
from masdar.text.normalise import bare, fold

pytestmark = pytest.mark.corpora


@pytest.fixture(scope="module")
def held(databases, full_sources):
    url = databases.create()
    with connect(url) as connection:
        assert list(load(connection, [WORDS], full_sources, lambda *_: None)) == [(WORDS, None)]
        verses = list(STORE.export(connection))
    with masdar.open(database_url=url) as api:
        yield api, verses


def test_every_roots_count_is_the_corpuss(held, full_sources):
    _, files = full_sources.fetch(WORDS.sources, lambda *_: None)
    [morphology] = [path for path in files.values() if path.name == "morphology.txt"]
    counts = Counter(re.findall(r"ROOT:(\S+)", morphology.read_text()))
    assert len(counts) == 1642
    for latin, count in counts.items():
        [root] = held[0].search_root(" ".join(root_in_arabic(latin)), limit=1)["roots"]
        assert (root["root"], root["count"]) == (root_in_arabic(latin), count)
        assert sum(lemma["count"] for lemma in root["lemmas"]) == count


def test_the_words_are_in_step_with_the_text_of_every_verse(held):
    """A strong root's letters are in its word, so an analysis of another word would show."""
    verses = held[1]
    assert len(verses) == 6236
    assert [
        v for v in verses if fold(" ".join(word["text"] for word in v["words"])) != fold(v["uthmani"])
    ] == []
    strong = [w for v in verses for w in v["words"] if w["root"] and not set(w["root"]) & set("أوينتهدذسص")]
    assert len(strong) > 5000
    assert [word for word in strong if not set(word["root"]) <= set(bare(word["text"]))] == []


def test_every_word_of_the_quran_gives_its_root(held):
    words = {
        (word["text"], root) for verse in held[1] for word in verse["words"] for root, _ in roots_of(word)
    }
    missed = [
        text
        for text, root in words
        if root not in [r["root"] for r in held[0].search_root(text, limit=1)["roots"]]
    ]
    assert missed == []


def test_known_answers(held):
    patience = held[0].search_root("s-b-r")
    assert (patience["roots"][0]["count"], patience["total"], patience["results"][0]["reference"]) == (
        103,
        93,
        "2:45",
    )
    assert [root["root"] for root in held[0].search_root("مؤمنون")["roots"]] == ["أمن"]
    assert {root["root"] for root in held[0].search_root("يسر")["roots"]} == {"يسر", "سري"}
