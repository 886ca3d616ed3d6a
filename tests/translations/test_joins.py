"""On made-up texts, whose translation puts one word for each of the Arabic's."""

import random
from itertools import product

import pytest

from masdar import languages
from masdar.ingest.hadith.joins import Record, joins
from masdar.ingest.hadith.translations import read_translations
from masdar.ingest.translation.shifts import Shift, shifts_in
from masdar.quran.flaws import flaws_in

SIZE = 300
WORDS = list(zip(product("جحخدذرزس", repeat=3), product("bdgkmptz", repeat=3), strict=True))[:300]


@pytest.fixture(scope="module")
def pairs():
    chooser = random.Random(1)
    texts = (chooser.sample(WORDS, chooser.randint(8, 30)) for _ in range(SIZE))
    return [tuple(" ".join("".join(word[side]) for word in text) for side in (0, 1)) for text in texts]


def joined(pairs, texts, malik=()):
    records = [Record(f"nasai:{n}", "nasai", "1", arabic) for n, (arabic, _) in enumerate(pairs[:280])]
    records += [Record(f"malik:1-{n}", "malik", "1", arabic) for n, (arabic, _) in enumerate(pairs[280:])]
    given = [{"collection": "nasai", "number": str(n), "book": 1, "text": text} for n, text in texts.items()]
    given += [{"collection": "malik", "number": "7", "book": 1, "text": text} for text in malik]
    return {records[record].id: given[text]["text"] for text, record in joins(records, given, "eo")}


def test_shifted_stray_and_unknown_texts_are_dropped_and_the_rest_kept(pairs):
    texts = {n: pairs[n][1] for n in range(280) if n != 150}
    wrong = {n: pairs[n + 1][1] for n in range(40, 50)} | {100: pairs[200][1], 999: pairs[5][1]}
    assert joined(pairs, texts | wrong) == {f"nasai:{n}": text for n, text in texts.items() if n not in wrong}


def test_the_muwatta_is_placed_by_its_words(pairs):
    several = " ".join(pairs[n][1] for n in (290, 291, 292))
    found = joined(pairs, {n: pairs[n][1] for n in range(280)}, [pairs[282][1], pairs[285][1], several])
    assert {id_: text for id_, text in found.items() if id_.startswith("malik")} == {
        "malik:1-2": pairs[282][1],
        "malik:1-5": pairs[285][1],
    }


def test_the_source_is_read_without_its_empty_texts(tmp_path):
    (path := tmp_path / "fr.txt").write_text(
        "collection||Sunan\nbook||Un\nhadith|1|\nbook||Deux\nchapter||\nhadith|2,3|a | b\n", encoding="utf-8"
    )
    assert list(read_translations({"data/ibn_majah/fr.txt": path})) == [
        {"collection": "ibnmajah", "number": "2", "book": 2, "text": "a | b"}
    ]


def verses_of(pairs):
    return [
        {"surah": 2, "ayah": n, "keyboard": arabic, "english": text * 2, "other_english": {}}
        for n, (arabic, text) in enumerate(pairs, 1)
    ]


def test_a_run_of_shifted_verses_is_found(pairs):
    texts, language = [text for _, text in pairs], languages.get("eo")
    assert shifts_in(verses_of(pairs), texts, language) == []
    texts[100:111] = [*texts[101:111], "lost"]
    [(positions, by)] = shifts_in(verses_of(pairs), texts, language)
    assert Shift(positions[:10], by) == Shift(range(100, 110), 1)


def test_a_verse_far_shorter_than_usual_is_cut(pairs):
    texts = [text for _, text in pairs]
    longest = texts.index(max(texts, key=len))
    texts[longest] = texts[longest][:30]
    assert flaws_in(verses_of(pairs), texts) == {longest: {"cut": True}}
