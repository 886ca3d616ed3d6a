"""English queries as people type them: misspelt, and mixed with Islamic and everyday terms."""

import gzip
import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from masdar.languages import en
from masdar.languages.en import english_stem
from masdar.ranking import glossary
from masdar.ranking.arrays import Arrays, unpack_terms
from masdar.ranking.bm25 import Bm25, Concept
from masdar.text.normalise import is_arabic, tokens, words

_REQUEST = re.compile(
    r"^\W*(?:(?:find|show|give)(?: me)? |what (?:does|do|is|are) )?(?:(?:the|an?|that|some|any) )?"
    r"(?:qur'?an(?:ic)? )?(?:verses?|aya[ht]?s?|a?had(?:i|ee)ths?|qur'?an) (?:says? )?"
    r"(?:about|on|regarding|where|that|which|in which|for)\s+(?=\w)",
    re.IGNORECASE,
)
_GLOSSARY_WEIGHT, _CORRECTION_WEIGHT = 0.8, 0.9
# In fewer records than this, a word may be a slip of the source's own, or a term that translators seldom keep.
_RARE = 3


class Speller:
    """Corrects to the corpus's own words, and leaves a real English word alone."""

    def __init__(self, arrays: Arrays) -> None:
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word, count in zip(unpack_terms(arrays["words"]), arrays["counts"].tolist(), strict=True):
            if count >= _RARE:
                self._by_initial[word[0]].append(word)

    def correct(self, word: str) -> str | None:
        """The commonest of the nearest words. People seldom get the first letter wrong."""
        if len(word) < 5 or not word.isalpha():
            return None
        choices = self._by_initial.get(word[0], [])
        found = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2)
        # A short word less a letter is nearly always some other word: "china", "chin".
        is_near = found and found[0] != word and len(found[0]) >= 5
        return found[0] if found and is_near and not _is_english(word) else None


def _is_english(word: str) -> bool:
    return f'"{word}":'.encode() in _dictionary()


@cache
def _dictionary() -> bytes:
    """pyspellchecker's English words, as JSON. Parsed, they would take 40 MB and a third of a second."""
    return gzip.decompress(files("spellchecker").joinpath("resources/en.json.gz").read_bytes())


class EnglishQuery(NamedTuple):
    concepts: list[Concept]
    plain: str  # for a model that knows English only
    corrections: dict[str, str]


def read_query(query: str, index: Bm25, speller: Speller) -> EnglishQuery:
    text = _REQUEST.sub("", query)
    found = [token for token in tokens(text) if not is_arabic(token.key)]
    found = [token for token in found if token.key not in en.LANGUAGE.stop_words] or found
    stems = [english_stem(token.key) for token in found]
    concepts: dict[str, Concept] = {}
    corrections: dict[str, str] = {}
    plain, copied, place = [], 0, 0
    while place < len(found):
        token, term = found[place], stems[place]
        rare = index.frequency(term) < _RARE
        length, meanings, reword = glossary.look_up(token.key, stems[place:], any_spelling=rare)
        own = stems[place : place + length]
        readings = [dict.fromkeys(own, 1 / length), *map(_reading, meanings)]
        if rare and not meanings and (correction := speller.correct(token.key)):
            corrected = english_stem(correction)
            readings.append({corrected: _CORRECTION_WEIGHT})
            if not index.frequency(term):
                corrections[token.key] = correction
        if reword:
            plain += [text[copied : token.start], meanings[0]]
            copied = found[place + length - 1].end
        concepts.setdefault(term, Concept(token.key, term, readings))
        place += length
    return EnglishQuery(list(concepts.values()), "".join([*plain, text[copied:]]), corrections)


def _reading(meaning: str) -> dict[str, float]:
    stems = [english_stem(word) for word in words(meaning) if word not in en.LANGUAGE.stop_words]
    return dict.fromkeys(stems, _GLOSSARY_WEIGHT / len(stems) ** 0.5)
