"""What a question is about, as weighted Arabic terms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

from masdar.errors import NotLoaded
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.languages.en import english_stem
from masdar.library.topics.translator import Translator
from masdar.library.topics.vocabulary import Entry, vocabulary
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.text.names import name_key
from masdar.text.normalise import bare, is_arabic, tokens, words
from masdar.text.prefixes import without_article_and_particles
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem

# Words that put a question, whatever it is about. They count only within a longer name.
_ASKING = frozenset(
    map(
        english_stem,
        words(
            """
            according allow allowed permissible permitted okay ok rule ruling scholar jurist grammarian islam islamic
            muslim arabic mean meaning explain tell know want need please view opinion position discuss regarding
            concerning happen count consider called use work way thing person people book classical exactly actually
            whether wrong
            correct valid longer instead like much many make take give go come put become after before during without between
            ما ماذا هل كيف متى أين لماذا كم حكم أحكام يجوز قول أقوال رأي العلماء الفقهاء عند حول أريد معرفة موضوع
            """
        ),
    )
)
_MOST_CONCEPTS = 12
_MOST_TERMS = 5  # of one concept
_SLACK = 3  # other words that may stand among those of a name
_LONGEST_TERM = 4

# What a concept weighs, beside one that the vocabulary names in one word.
_EACH_FURTHER_WORD = 0.2
_EACH_WORD_BETWEEN = 0.85
_SYNONYM = 0.8
_LEARNED = 0.8
_EVERYDAY = 0.85
_OTHER_WORD = 0.6  # a name that only shares the stem, as "cup" does with "cupping"
_FOREIGN = 0.6  # a term of a science that the rest of the question is not about
_WITHIN_A_NAME = 0.45
_PART_OF_A_TERM = 0.4
_ARABIC_PAIR = 0.5
# What a term weighs, beside the concept's usual one.
_OTHER_FORM = 0.85
_OTHER_SCIENCE = 0.5
_ALSO_LEARNED = 0.5
_SAME_ROOT = 0.4
_SURE = 0.6  # A learned translation is added to the vocabulary's only if it is this sure.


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


class _Word(NamedTuple):
    written: str
    key: str
    stem: str
    is_telling: bool


class _Name(NamedTuple):
    places: frozenset[int]
    entries: list[Entry]
    sureness: float = 1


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
    asked = [_word(text[token.start : token.end], token.key) for token in tokens(text)]
    if not any(word.is_telling for word in asked):  # The question is about one of those very words.
        asked = [word._replace(is_telling=english_stem(word.key) in _ASKING) for word in asked]
    names = [*_english_names(asked), *_arabic_names(asked)]
    names += _transliterated_names(asked, names, translator)
    names = [name for name in names if any(asked[place].is_telling for place in name.places)]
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
    return Question(_distinct(concepts), categories, list(dict.fromkeys(unknown)))


def _word(written: str, key: str) -> _Word:
    language, stem = (ARABIC, arabic_stem(key)) if is_arabic(key) else (ENGLISH, english_stem(key))
    is_empty = language.is_function_word(key) or english_stem(key) in _ASKING or key.isdecimal()
    return _Word(bare(written) if is_arabic(key) else written, key, stem, not is_empty and key != "al")


def _english_names(asked: Sequence[_Word]) -> Iterator[_Name]:
    """A name's words may come in any order, if they are close together. One of several may be a synonym."""
    places: dict[str, list[int]] = {}
    for place, word in enumerate(asked):
        places.setdefault(word.stem, []).append(place)
    own = set(places)
    for place, word in enumerate(asked):
        for stem in vocabulary().synonyms(word.stem) if word.is_telling else ():
            places.setdefault(stem, [place])
    for name in vocabulary().english_names(list(places)):
        closest = min(product(*(places[stem][:3] for stem in sorted(name))), key=lambda at: max(at) - min(at))
        among = sum(asked[at].is_telling and at not in closest for at in range(min(closest), max(closest)))
        entries, replaced = vocabulary().by_english[name], len(name - own)
        if len(name) == 1 and not replaced:
            written = _singular(asked[closest[0]].key)
            exact = [e for e in entries if written in (_singular("".join(words(each))) for each in e.english)]
            yield _Name(frozenset(closest), exact or entries, 1 if exact else _OTHER_WORD)
        elif len(set(closest)) == len(name) > 1 and among <= _SLACK and replaced <= 1:
            yield _Name(frozenset(closest), entries, _EACH_WORD_BETWEEN**among * _SYNONYM**replaced)


def _singular(key: str) -> str:
    return re.sub("ies$", "y", key).removesuffix("s").removesuffix("e")


def _runs(asked: Sequence[_Word]) -> Iterator[tuple[frozenset[int], Sequence[_Word]]]:
    for start in range(len(asked)):
        for stop in range(start + 1, min(start + _LONGEST_TERM, len(asked)) + 1):
            yield frozenset(range(start, stop)), asked[start:stop]


def _arabic_names(asked: Sequence[_Word]) -> Iterator[_Name]:
    for places, run in _runs(asked):
        if entries := vocabulary().by_arabic.get(tuple(word.stem for word in run)):
            yield _Name(places, entries)


def _transliterated_names(asked: Sequence[_Word], named: list[_Name], translator: Translator) -> list[_Name]:
    found = []
    for places, run in _runs(asked):
        if not (run[0].is_telling and run[-1].is_telling) or any(name.places == places for name in named):
            continue
        written = " ".join(word.key for word in run)
        by_sound = vocabulary().by_sound
        entries = by_sound.get(name_key(written)) or by_sound.get(name_key(written.removesuffix("s")), [])
        # An English word may sound like a term by chance, as "fail" does. The lexicon then gives it another root.
        is_as_listed = any(written in entry.transliterated for entry in entries)
        if entries and len(run) == 1 and written == run[0].written.lower() and not is_as_listed:
            meant = {
                arabic_root(word) for word, sure in translator.arabic(run[0].stem).items() if sure >= _SURE
            }
            roots = {arabic_root(key) for entry in entries for key in words(" ".join(entry.arabic))}
            entries = entries if not meant or meant & roots else []
        if entries:
            found.append(_Name(places, entries))
    return found


def _standing(places: frozenset[int], names: Iterable[_Name]) -> float:
    return _WITHIN_A_NAME if any(places < name.places for name in names) else 1


def _categories(names: Sequence[_Name]) -> dict[int, float]:
    votes: dict[int, float] = defaultdict(float)
    for name in names:
        vote = name.sureness * len(name.places) * _standing(name.places, names) / len(name.entries)
        for category in (category for entry in name.entries for category in entry.categories):
            votes[category] += vote
    most = max([1, *votes.values()])
    return {category: vote / most for category, vote in votes.items()}


def _fit(entry: Entry, categories: dict[int, float]) -> float:
    return categories.get(entry.categories[0], 0) if entry.categories else 0.5


def _weight(name: _Name, categories: dict[int, float]) -> float:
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
    word: _Word, name: _Name | None, categories: dict[int, float], translator: Translator
) -> Concept:
    named = _terms(name.entries, categories) if name else {}
    if is_arabic(word.key):
        terms = {word.written: 1.0}
        _add(terms, named, _OTHER_FORM)
        _add(terms, _of_the_same_root(word.written), _SAME_ROOT)
        return Concept(word.written, 1, terms)
    learned = translator.arabic(word.stem)
    if name and name.sureness == 1:
        _add(named, {term: sure for term, sure in learned.items() if sure >= _SURE}, _ALSO_LEARNED)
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
            if not ARABIC.is_function_word(words(part)[0]):
                yield Concept(concept.asked, concept.weight * _PART_OF_A_TERM, {part: 1})


def _arabic_pairs(asked: Sequence[_Word]) -> Iterator[Concept]:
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
