"""What ranks a record besides its own words."""

import json
from importlib.resources import files

import numpy as np
import pytest

from masdar.quran.morphology import terms
from masdar.quran.morphology.buckwalter import in_arabic
from masdar.quran.morphology.terms import Analyses
from masdar.quran.sounds import sound
from masdar.quran.surahs import VERSE_COUNT, position_of, verse_at
from masdar.ranking.arabic import is_question
from masdar.ranking.arrays import pack_terms
from masdar.ranking.english import Speller
from masdar.text.roots import arabic_root
from tests.support.further_samples import add_further_samples
from tests.support.sample_words import sample_words
from tests.support.serving import assistant_for


@pytest.fixture(scope="module")
def scholar(databases, sample_template):
    with assistant_for(add_further_samples(databases.create(copy_of=sample_template))) as connected:
        yield connected


def verses(assistant, query):
    return [hit["reference"] for hit in assistant.call("search_quran", query=query)["results"]]


def table(package, name):
    return [
        line.split("\t") for line in files(package).joinpath(name).read_text(encoding="utf-8").splitlines()
    ]


def test_every_verse_has_its_subjects_once():
    covered = []
    for reference, arabic, english in table("masdar.quran", "subjects.tsv"):
        surah, *ends = map(int, reference.replace(":", "-").split("-"))
        covered += [(surah, ayah) for ayah in range(ends[0], ends[-1] + 1) if arabic and english]
    assert covered == list(map(verse_at, range(VERSE_COUNT)))
    assert [position_of(*verse) for verse in covered] == list(range(6236))


def test_every_hadith_of_the_three_anthologies_has_its_keys_once():
    ids = [id_ for id_, keys in table("masdar.hadith", "search_keys.tsv") if keys]
    assert len(set(ids)) == len(ids) == 42 + 1896 + 268


@pytest.mark.parametrize(("query", "heading"), [("optimism", "optimism"), ("التفاؤل", "التفاؤل")])
def test_a_subject_finds_its_passage_and_is_not_shown_as_its_words(assistant, query, heading):
    found = assistant.call("search_quran", query=query)
    assert {(hit["surahNumber"], hit["matchQuality"]) for hit in found["results"]} == {(94, "related")}
    assert heading not in json.dumps(found["results"], ensure_ascii=False)


def test_everyday_words_find_a_hadith_and_are_not_shown_as_its_words(assistant):
    hit = assistant.call("search_hadith", query="materialism", grade="all")["results"][0]
    assert (hit["id"], hit["matchQuality"]) == ("nawawi40:31", "related")
    assert "materialism" not in json.dumps(hit)


def test_a_commentary_says_what_a_verse_is_about(assistant, scholar):
    query = "الصلاة والصبر حبس النفس على المكروه"
    assert (verses(assistant, query), verses(scholar, query)[:1]) == ([], ["2:153"])


def test_a_word_is_searched_by_its_true_root_and_lemma_where_a_guess_is_wrong(tmp_path):
    """«يلد» has lost the first letter of its root."""
    analyses = Analyses(terms.build(sample_words(tmp_path)))
    assert arabic_root("يلد") != "ولد"
    assert analyses.concept("يلد").readings == [{"√ولد": 1, in_arabic("walada"): 0.5}]
    assert np.flatnonzero(analyses.index.score([analyses.concept("ولد")]).scores).tolist() == [
        position_of(112, 3)
    ]


def test_a_real_word_is_not_corrected():
    speller = Speller({"words": pack_terms(["barrel", "mountain"]), "counts": np.array([9, 9])})
    assert [speller.correct(word) for word in ("barren", "mountian")] == [None, "mountain"]


def test_an_ain_before_a_vowel_sounds_the_same_however_it_is_typed():
    assert (
        len({sound(text) for text in ("bighayri AAilm", "bi ghayri 3ilm", "bighairi 'ilm", "bighayri ilm")})
        == 1
    )


@pytest.mark.parametrize(
    ("query", "asks"),
    [
        ("ما حكم الرهن", True),
        ("هل يصوم المسافر", True),
        ("من بنى البيت؟", True),
        ("من صمت نجا", False),
        ("هلك المتنطعون", False),
    ],
)
def test_a_question_is_told_from_a_saying(query, asks):
    assert is_question(query) == asks
