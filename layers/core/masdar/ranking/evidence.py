"""What a corpus's words say of a query, in any of its languages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from masdar.errors import InvalidInput
from masdar.languages import Language
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.ranking import arabic, english, translations
from masdar.ranking.arrays import NO_INTS, Floats, Ints
from masdar.ranking.bm25 import Bm25, Concept
from masdar.ranking.phrases import PhraseIndex
from masdar.ranking.stored_index import Snapshot
from masdar.ranking.synonyms import with_synonyms
from masdar.text.phrasing import joined_words

_PAIR_WEIGHT = 0.25
_MOST_PAIRS = 12
_KEPT = 0.8


@dataclass
class Evidence:
    index: Bm25
    concepts: Sequence[Concept]
    scores: Floats = field(init=False)
    known: float = field(init=False)
    unknown: list[str] = field(init=False)
    # Records with the very words, and with nearly them: after a prefix, or in another translation.
    exact: Ints = field(default_factory=lambda: NO_INTS)
    nearly: Ints = field(default_factory=lambda: NO_INTS)
    prefixed: Ints = field(default_factory=lambda: NO_INTS)  # those of `nearly` that show every word
    verbatim: Ints = field(default_factory=lambda: NO_INTS)  # `exact`, as documents of the phrase index
    plain_english: str | None = None
    may_be_quotation: bool = False  # Arabic that is no question
    corrections: dict[str, str] = field(default_factory=dict)
    _weight: float = field(default=1, init=False)

    def __post_init__(self) -> None:
        self.scores, self.known, self.unknown = self.index.score(self.concepts)
        self._own = self._sum = self.scores

    def add(self, scores: Floats, weight: float, known: float = 0) -> None:
        """Weigh in another index of the same records. It cannot take much from a record whose own words fit."""
        self.known = max(self.known, known)
        self._sum, self._weight = self._sum + np.float32(weight) * scores, self._weight + weight
        self.scores = np.maximum(self._sum / np.float32(self._weight), np.float32(_KEPT) * self._own)


def query_keys(query: str) -> list[str]:
    keys = joined_words(query)
    if not keys:
        raise InvalidInput(
            'The query has no words. Send some, such as "patience in hardship" or «الصبر».', "query"
        )
    return keys


def documents_with(phrases: PhraseIndex, keys: Sequence[str], first: Sequence[str] | None = None) -> Ints:
    """The documents that hold the whole phrase, in order and each once."""
    starts, ends = phrases.find(keys, first)
    documents = phrases.documents_at(starts)
    return _distinct(np.sort(documents[documents == phrases.documents_at(ends - 1)]))


def _distinct(ordered: Ints) -> Ints:
    return ordered[np.diff(ordered, prepend=-1) > 0] if len(ordered) > 1 else ordered


def arabic_evidence(snapshot: Snapshot, keys: Sequence[str]) -> Evidence:
    phrases, evidence = snapshot.part("arabic phrases", PhraseIndex), arabic_word_evidence(snapshot, keys)
    reward_pairs(snapshot, evidence, keys)
    evidence.exact = documents_with(phrases, keys)
    evidence.nearly = evidence.prefixed = documents_with(phrases, keys, arabic.prefixed(keys[0]))
    return evidence


def arabic_word_evidence(snapshot: Snapshot, keys: Sequence[str], *, guess_roots: bool = True) -> Evidence:
    """By each word on its own."""
    return Evidence(
        snapshot.part("arabic words", Bm25), arabic.concepts(_subject(keys), guess_roots=guess_roots)
    )


def _subject(keys: Sequence[str]) -> Sequence[str]:
    """A blessing on the Prophet says nothing of the subject."""
    return " ".join(keys).replace("صلي الله عليه وسلم", "").split() or keys


def reward_pairs(snapshot: Snapshot, evidence: Evidence, keys: Sequence[str]) -> None:
    """Arabic words that stand together as in the query count for more, so a misquotation finds its source."""
    phrases, size = snapshot.part("arabic phrases", PhraseIndex), evidence.index.size
    pairs = list(dict.fromkeys(pairwise(_subject(keys))))[:_MOST_PAIRS]
    for pair in pairs:
        if len(documents := phrases.documents_with_pair(*pair, commonest=size // 4)):
            rarity = 1 - np.log(len(documents)) / np.log(size + 1)
            evidence.scores[documents] += _PAIR_WEIGHT * rarity / len(pairs)


def foreign_words(snapshot: Snapshot, keys: Sequence[str]) -> list[str]:
    """Those that the English translations all but lack."""
    index = translations.words(snapshot, "en")
    return [key for key in keys if key not in ENGLISH.stop_words and index.frequency(ENGLISH.stem(key)) < 3]


def translation_evidence(snapshot: Snapshot, language: Language, query: str, keys: Sequence[str]) -> Evidence:
    """In the phrase index, documents past the corpus's size are its other translations."""
    index = translations.words(snapshot, language.code)
    if language is ENGLISH:
        read = english.read_query(query, index, snapshot.language_part("en", "vocabulary", english.Speller))
        concepts = with_synonyms(snapshot, "en", read.concepts)
        evidence = Evidence(index, concepts, plain_english=read.plain, corrections=read.corrections)
    else:
        from masdar.ranking.other_languages import concepts_of, rescored

        evidence = Evidence(index, concepts_of(snapshot, language, keys))
        evidence.scores = rescored(snapshot, language, keys, evidence.concepts, evidence.scores)
        evidence.known **= 0.5  # One translation lacks many everyday words.
    found = documents_with(translations.phrases(snapshot, language.code), keys)
    evidence.exact = found[found < index.size]
    if language is not ENGLISH:  # A result is shown in whichever translation has the words.
        evidence.exact, evidence.verbatim = np.unique(found % index.size), found
    elif len(keys) > 2:
        evidence.nearly = np.unique(found % index.size)
    return evidence


def english_evidence(snapshot: Snapshot, query: str, keys: Sequence[str]) -> Evidence:
    return translation_evidence(snapshot, ENGLISH, query, keys)


def evidence_in_translations(snapshot: Snapshot, query: str, language: Language = ENGLISH) -> Evidence:
    return translation_evidence(snapshot, language, query, language.words(query))
