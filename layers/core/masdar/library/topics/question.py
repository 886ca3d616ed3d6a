"""What a question is about, as weighted Arabic terms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from masdar.errors import NotLoaded
from masdar.library.topics.names import Name, Word, names_in, words_of
from masdar.library.topics.particles import PARTICLES
from masdar.library.topics.translator import SURE, Translator
from masdar.library.topics.vocabulary import Entry, vocabulary
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.text.normalise import is_arabic, words
from masdar.text.prefixes import without_article_and_particles
from masdar.text.roots import arabic_root

_MOST_CONCEPTS = 12
_MOST_TERMS = 5  # of one concept

# What a concept weighs, beside one that the vocabulary names in one word.
_EACH_FURTHER_WORD = 0.2
_LEARNED = 0.8
_EVERYDAY = 0.85
_FOREIGN = 0.6  # a term of a science that the rest of the question is not about
_WITHIN_A_NAME = 0.45
_PART_OF_A_TERM = 0.4
_ARABIC_PAIR = 0.5
# What a term weighs, beside the concept's usual one.
_OTHER_FORM = 0.85
_OTHER_SCIENCE = 0.5
_ALSO_LEARNED = 0.5
_SAME_ROOT = 0.4


@dataclass
class Concept:
    """One thing that is asked about, and the Arabic terms of which any may express it."""

    asked: str
    weight: float
    terms: dict[str, float]


class Question(NamedTuple):
    concepts: list[Concept]
    categories: dict[int, float]  # how much of the question belongs to each category's science, up to 1
    unknown: list[str]  # words for which no Arabic was found
    is_vague: bool  # It is in English, and has no term of any science.


class QuestionReader:
    """Reads questions with the lexicon of whichever of these corpora are loaded."""

    def __init__(self, indexes: Sequence[StoredIndex]) -> None:
        self._indexes = indexes

    def understand(self, text: str) -> Question:
        in_arabic = all(is_arabic(key) or key.isdecimal() for key in words(text))
        return self._with([] if in_arabic else self._indexes, [], text)

    def _with(self, indexes: Sequence[StoredIndex], snapshots: list[Snapshot], text: str) -> Question:
        if not indexes:
            return understand(text, Translator(snapshots))
        try:
            return indexes[0].use(lambda snapshot: self._with(indexes[1:], [*snapshots, snapshot], text))
        except NotLoaded:
            return self._with(indexes[1:], snapshots, text)


def understand(text: str, translator: Translator) -> Question:
    asked = words_of(text)
    names = names_in(asked, translator)
    categories = _categories(names)

    concepts, unknown = [], []
    for name in (name for name in names if len(name.places) > 1):
        written = [asked[place] for place in sorted(name.places)]
        further = sum(word.is_telling for word in written) - 1
        weight = (
            (1 + _EACH_FURTHER_WORD * further) * _standing(name.places, names) * _weight(name, categories)
        )
        concepts.append(
            Concept(" ".join(w.written for w in written), weight, _terms(name.entries, categories))
        )
    for place, word in enumerate(asked):
        if word.is_telling:
            named = next((name for name in names if name.places == {place}), None)
            concept = _of_one_word(word, named, categories, translator)
            concept.weight *= _standing(frozenset([place]), names)
            if concept.terms:
                concepts.append(concept)
            elif not any(place in name.places for name in names):
                unknown.append(word.written)
    concepts += [*_parts(concepts), *_arabic_pairs(asked)]
    is_vague = not (categories or any(is_arabic(word.key) for word in asked))
    return Question(_distinct(concepts), categories, list(dict.fromkeys(unknown)), is_vague)


def _standing(places: frozenset[int], names: Iterable[Name]) -> float:
    return _WITHIN_A_NAME if any(places < name.places for name in names) else 1


def _categories(names: Sequence[Name]) -> dict[int, float]:
    votes: dict[int, float] = defaultdict(float)
    for name in names:
        vote = name.sureness * len(name.places) * _standing(name.places, names) / len(name.entries)
        for category in (category for entry in name.entries for category in entry.categories):
            votes[category] += vote
    most = max([1, *votes.values()])
    return {category: vote / most for category, vote in votes.items()}


def _fit(entry: Entry, categories: dict[int, float]) -> float:
    return categories.get(entry.categories[0], 0) if entry.categories else 0.5


def _weight(name: Name, categories: dict[int, float]) -> float:
    weights = (
        _FOREIGN + (1 - _FOREIGN) * _fit(entry, categories) if entry.categories else _EVERYDAY
        for entry in name.entries
    )
    return name.sureness * max(weights)


def _terms(entries: Sequence[Entry], categories: dict[int, float]) -> dict[str, float]:
    """Of a name that several sciences use, the sense in the question's own science counts most."""
    fits = [_fit(entry, categories) for entry in entries]
    terms: dict[str, float] = {}
    for entry, fit in zip(entries, fits, strict=True):
        sense = _OTHER_SCIENCE + (1 - _OTHER_SCIENCE) * fit / max(fits)
        _add(terms, {term: sense * (_OTHER_FORM if n else 1) for n, term in enumerate(entry.arabic)})
    return terms


def _of_one_word(
    word: Word, name: Name | None, categories: dict[int, float], translator: Translator
) -> Concept:
    named = _terms(name.entries, categories) if name else {}
    if is_arabic(word.key):
        terms = {word.written: 1.0}
        _add(terms, named, _OTHER_FORM)
        _add(terms, _of_the_same_root(word.written), _SAME_ROOT)
        return Concept(word.written, 1, terms)
    learned = translator.arabic(word.stem)
    if name and name.sureness == 1:
        _add(named, {term: sure for term, sure in learned.items() if sure >= SURE}, _ALSO_LEARNED)
        return Concept(word.written, _weight(name, categories), named)
    for likeliest, sure in list(learned.items())[:1]:
        _add(learned, _of_the_same_root(likeliest), sure * _SAME_ROOT)
    _add(learned, vocabulary().implied(word.stem))
    _add(learned, named)
    return Concept(word.written, max(_LEARNED, _weight(name, categories) if name else 0), learned)


def _of_the_same_root(word: str) -> dict[str, float]:
    """The technical terms: «يسرق» gives «السرقة» and «السارق»."""
    return dict.fromkeys(vocabulary().by_root.get(arabic_root(words(word)[0]), [])[:2], 1)


def identity(term: str) -> tuple[str, ...]:
    """The same for a term with and without its articles."""
    return tuple(map(without_article_and_particles, words(term)))


def _add(terms: dict[str, float], more: dict[str, float], scale: float = 1) -> None:
    held = {identity(term): term for term in terms}
    for term, weight in more.items():
        same = held.setdefault(identity(term), term)
        terms[same] = max(terms.get(same, 0), weight * scale)


def _parts(concepts: Sequence[Concept]) -> Iterator[Concept]:
    """Books word a long term in many ways, so its words count apart too."""
    for concept in concepts:
        usual = max(concept.terms, key=concept.terms.__getitem__).split()
        for part in usual if len(usual) > 1 else ():
            if words(part)[0] not in PARTICLES:
                yield Concept(concept.asked, concept.weight * _PART_OF_A_TERM, {part: 1})


def _arabic_pairs(asked: Sequence[Word]) -> Iterator[Concept]:
    telling = [place for place, word in enumerate(asked) if word.is_telling and is_arabic(word.key)]
    for first, last in pairwise(telling):
        if last - first <= 2 and all(is_arabic(word.key) for word in asked[first:last]):
            written = " ".join(word.written for word in asked[first : last + 1])
            yield Concept(written, _ARABIC_PAIR, {written: 1})


def _distinct(concepts: Iterable[Concept]) -> list[Concept]:
    """The weightiest concepts. A term counts once, for the first of them that has it."""
    kept = []
    taken: set[tuple[str, ...]] = set()
    for concept in sorted(concepts, key=lambda concept: -concept.weight):
        best = sorted(concept.terms.items(), key=lambda item: -item[1])[:_MOST_TERMS]
        if identity(best[0][0]) not in taken:
            terms = {term: weight for term, weight in best if identity(term) not in taken}
            taken.update(map(identity, terms))
            surest = best[0][1]  # An unsure translation makes a light concept.
            kept.append(
                Concept(concept.asked, concept.weight * surest, {t: w / surest for t, w in terms.items()})
            )
    return sorted(kept, key=lambda concept: -concept.weight)[:_MOST_CONCEPTS]
