"""How much reason there is to doubt each word of a translation, where no model reads its language.

A translator's own choice of word is usually unknown to the lexicon, or light, or near in meaning to something in the
source. A changed word surely means something else, and leaves a word of the Arabic unrendered close by.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from masdar.languages import Language
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.ranking.arrays import Floats
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem
from masdar.verify.match import polarity
from masdar.verify.match.meanings import Meanings, meanings_of
from masdar.verify.match.polarity import Negations, negations_in
from masdar.verify.match.sources import Sources
from masdar.verify.match.support import is_telling, stem_of
from masdar.verify.match.translations import Translated
from masdar.verify.match.witnesses import LINKED, Witnesses, keys_with_pauses, rendered, window, witnesses_of
from masdar.verify.text.wording import Wording

# The logarithm of the odds that a word is false is the sum of its signs, each times its weight.
# `python -m benchmarks.fit_doubt` prints these. The signs run from 0 to about 1.
WEIGHTS = {
    "same": -3.1,  # A translation in its language has the word,
    "respelt": -2.54,  # or has one spelt nearly alike,
    "synonym": -2.4,  # or has one that is put for the same Arabic.
    "arabic": -2.82,  # It renders a word of the Arabic that no other word renders better.
    "english": -8.04,  # The English translations have what it means,
    "shortened": -1.78,  # or what it means without its last letters.
    "familiar": 2.19,  # The lexicon knows it well,
    "definite": 1.45,  # and as the translation of one root.
    "light": -2.73,  # Translators often add it.
    "gloss": -1.35,  # It is in brackets, with few others.
    "displaces": 1.29,  # About here, a word of the Arabic that the held translations render is not rendered.
    "length": -0.66,  # The quotation is long, and so has more chances of an odd word.
    "base": -0.25,
}
_RETOLD = 0.7  # how much of what the source bears out another narration must, to count as having these words
_ALIKE = 0.6  # the share of letters that unrelated words may have in common
_LIKELY = 0.4  # in coverage
_LOANWORD = 0.5
_NEAR = 4  # words of the Arabic
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


class Scrutiny:
    """Its arrays have a row for each of the quotation's telling words, which stand at `indexes`. It must have some."""

    def __init__(
        self, wording: Wording, indexes: Sequence[int], witnesses: Witnesses, meanings: Meanings
    ) -> None:
        self._wording, self.indexes, self._witnesses, self._meanings = wording, indexes, witnesses, meanings
        self._language = language = wording.language
        self._keys = [wording.keys[index] for index in indexes]
        self._stems = [stem_of(key, language) for key in self._keys]
        self._meant = [meanings.of(stem) for stem in self._stems]
        self._width = 3 * len(wording.keys) // 2 + 10 + 60 * len(wording.ellipses)
        self._own_links = _Links(language, [self._stand_ins(stem) for stem in self._stems])
        self._english_links = _Links(ENGLISH, [dict(meaning.english) for meaning in self._meant])
        self._own = [self._part(self._own_links, keys) for keys in witnesses.own]
        self._english = [self._part(self._english_links, keys) for keys in witnesses.english]
        least = _RETOLD * max((part.strength for part in self._own), default=0)
        for own, english in witnesses.retold:
            if (part := self._part(self._own_links, own)).strength >= least:
                self._own.append(part)
                self._english += [self._part(self._english_links, english)] if english else []

    @cached_property
    def doubts(self) -> Floats:
        found: Floats = self.signs @ np.array([*WEIGHTS.values()], np.float32)
        return found

    @property
    def doubt(self) -> float:
        """The logarithm of the odds that some word is false."""
        return float(np.logaddexp.reduce(self.doubts))

    @property
    def coverage(self) -> float:
        """It is low where the words are only strewn among others."""
        return max((part.coverage for part in (*self._own, *self._english)), default=0)

    @property
    def negations(self) -> tuple[Negations, list[Negations], list[Negations]]:
        """The quotation's, and those of the same part of each witness in its language and in English."""
        own = [part for part in self._own if part.rendered and part.whole not in self._witnesses.shared]
        return (
            negations_in(keys_with_pauses(self._wording.whole, self._language), self._language),
            [negations_in(part.rendered, self._language) for part in own],
            [negations_in(part.rendered, ENGLISH) for part in self._english if part.rendered],
        )

    @property
    def keeps_polarity(self) -> bool:
        return polarity.is_kept(*self.negations)

    @property
    def exchanged(self) -> list[int]:
        """Two words of which each stands between the other's neighbours, in every translation in its language."""
        found = [_exchanged(self._stems, _telling_stems(part.keys, self._language)) for part in self._own]
        return found[0] if found and all(found) else []

    @cached_property
    def signs(self) -> Floats:
        """A column for each of `WEIGHTS`."""
        language, meanings = self._language, self._meanings
        own = [*{key for part in self._own for key in part.keys if self._own_links.stem(key)}]
        stems = {stem_of(key, language) for key in own}
        same = np.array([stem in stems for stem in self._stems])
        spelt = process.cdist(self._keys, own, scorer=Indel.normalized_similarity).max(axis=1, initial=0)
        arabic, displaced = self._against_the_arabic(own)
        synonyms = (meanings.lexicon.synonyms(stem).items() for stem in self._stems)
        columns = {
            "same": same,
            "respelt": ~same * (spelt - _ALIKE).clip(0) / (1 - _ALIKE),
            "synonym": ~same * np.sqrt([sum(p for other, p in each if other in stems) for each in synonyms]),
            "arabic": arabic,
            "english": [*map(self._in_english, self._stems)],
            "shortened": [self._in_english(self._shortened(stem)) for stem in self._stems],
            "familiar": [meaning.familiarity for meaning in self._meant],
            "definite": [max(meaning.roots.values(), default=0) for meaning in self._meant],
            "light": [meaning.lightness for meaning in self._meant],
            "gloss": self._glosses(),
            "displaces": displaced,
            "length": np.full(len(same), np.log(min(len(same), 40)) / 3),
            "base": np.ones(len(same)),
        }
        return np.array([columns[name] for name in WEIGHTS], np.float32).T

    def _stand_ins(self, stem: str) -> dict[str, float]:
        return {**self._meanings.lexicon.synonyms(stem), stem: 1}

    def _part(self, links: "_Links", keys: list[str]) -> "_Part":
        table = links.to(keys)
        within = window(table, self._width)
        span = rendered(keys, table, within, self.indexes, len(self._wording.keys))
        strength = float(table[:, within].max(axis=1, initial=0).sum())
        telling = [bool(links.stem(keys[place])) for place in span]
        covered = np.minimum(
            table[:, span.start : span.stop].max(axis=0, initial=0)[np.array(telling, bool)] / LINKED, 1
        )
        unlinked = 1 - np.minimum(table[:, span.start : span.stop].max(axis=1, initial=0) / LINKED, 1)
        coverage = float(covered.sum() / max(len(covered) + unlinked.sum(), 1))
        return _Part(keys, keys[within], keys[span.start : span.stop], strength, coverage)

    @cached_property
    def _english_shares(self) -> dict[str, float]:
        counts = Counter(stem for part in self._english for stem in set(_telling_stems(part.keys, ENGLISH)))
        return {stem: count / len(self._english) for stem, count in counts.items()}

    def _in_english(self, stem: str) -> float:
        shares, rarity = self._english_shares, self._meanings.rarity
        meant = self._meanings.of(stem).english.items()
        return float(
            sum(p * shares[word] ** 0.5 * rarity(word) for word, p in meant if word in shares) ** 0.5
        )

    def _shortened(self, stem: str) -> str:
        """A stemmer leaves some endings on."""
        return next(
            filter(self._meanings.lexicon.to_arabic, (stem[:n] for n in range(len(stem) - 1, 2, -1))), ""
        )

    def _against_the_arabic(self, own: list[str]) -> tuple[Floats, Floats]:
        keys = self._witnesses.arabic
        links = self._links_to(keys, self._keys)
        within = window(links, self._width - len(self._wording.keys) // 2)
        quoted = links[:, within].max(axis=0, initial=0)
        claimed = (links[:, within] ** 2 / (quoted + 1e-6)).max(axis=1, initial=0)
        span = (
            rendered(keys, links, within, self.indexes, len(self._wording.keys)) or range(len(keys))[within]
        )
        held = self._links_to(keys[span.start : span.stop], own).max(axis=0, initial=0)
        omitted = held * (held - links[:, span.start : span.stop].max(axis=0)).clip(0)
        expected = (np.arange(len(links)) + 0.5) / len(links) * len(span)
        nearness = np.exp(-(np.abs(expected[:, None] - np.arange(len(span)) - 0.5) - 1).clip(0) / _NEAR)
        return claimed, (omitted * nearness).max(axis=1, initial=0)

    def _links_to(self, arabic: Sequence[str], keys: Sequence[str]) -> Floats:
        """How surely each word renders each Arabic word: by the lexicon either way, by its root, or by its English."""
        meanings, shares = self._meanings, self._english_shares
        stems = [stem_of(key, self._language) for key in keys]
        rows: dict[str, list[int]] = {}
        by_root: dict[str, dict[int, float]] = {}
        by_english: dict[str, dict[int, float]] = {}
        for row, (key, stem) in enumerate(zip(keys, stems, strict=True)):
            rows.setdefault(stem, []).append(row)
            roots = dict(meanings.of(stem).roots)
            if self._language.script == "Arab":
                roots[arabic_root(key)] = max(roots.get(arabic_root(key), 0), _LOANWORD)
            for root, chance in roots.items():
                by_root.setdefault(root, {})[row] = chance
            for word, chance in meanings.of(stem).english.items():
                if word in shares:
                    by_english.setdefault(word, {})[row] = chance

        def column(key: str) -> list[float]:
            stem, found = arabic_stem(key), [0.0] * len(keys)
            for word, share in meanings.in_english(stem).items():
                for row, chance in by_english.get(word, {}).items():
                    found[row] += min(share, chance)
            direct = [
                pair
                for root in (arabic_root(key), arabic_root(stem))
                for pair in by_root.get(root, {}).items()
            ]
            renderings = meanings.lexicon.from_arabic(stem)
            direct += [
                (row, renderings[other]) for other in renderings.keys() & rows.keys() for row in rows[other]
            ]
            for row, chance in direct:
                found[row] = max(found[row], chance)
            return found

        columns = {key: column(key) for key in set(arabic)}
        return np.sqrt(
            np.array([columns[key] for key in arabic], np.float32).reshape(len(arabic), len(keys)).T
        )

    def _glosses(self) -> Floats:
        wording, found = self._wording, np.zeros(len(self.indexes), np.float32)
        starts = np.array([wording.tokens[index].start for index in self.indexes])
        start, end = wording.offsets(0, len(wording.tokens))
        for bracket in _BRACKETS.finditer(wording.text, max(start - 1, 0), end + 1):
            inside = (starts > bracket.start()) & (starts < bracket.end())
            if 0 < 2 * inside.sum() < len(inside):
                found[inside] = 1 / np.sqrt(inside.sum())
        return found


def scrutinise(corpus: Translated, wording: Wording, records: range, sources: Sources) -> Scrutiny:
    support, meanings = corpus.support(wording), meanings_of(corpus.language.code, *sources.snapshots)
    return Scrutiny(support.wording, support.indexes, witnesses_of(corpus, records), meanings)


def may_render(corpus: Translated, wording: Wording, records: range, sources: Sources) -> bool:
    """Whether a record has much of the words in any of its wordings, which may be only its English."""
    return (
        bool(corpus.support(wording).indexes)
        and scrutinise(corpus, wording, records, sources).coverage >= _LIKELY
    )


class _Part(NamedTuple):
    """One witness, its words among which support is looked for, and those that the quotation renders."""

    whole: list[str]
    keys: list[str]
    rendered: list[str]
    strength: float  # of the quoted words' links, in all
    coverage: float  # of the telling words that it or the quotation has there, the share that both have


class _Links:
    """How surely each quoted word stands for each word of a text in some language."""

    def __init__(self, language: Language, chances: Sequence[dict[str, float]]) -> None:
        self.stem = _telling_stem(language)
        stems = dict.fromkeys(stem for each in chances for stem in each)
        self._columns = {stem: column for column, stem in enumerate(stems, 1)}
        self._table = np.zeros((len(chances), len(stems) + 1), np.float32)
        for row, each in enumerate(chances):
            self._table[row, [self._columns[stem] for stem in each]] = np.sqrt([*each.values()])

    def to(self, keys: Sequence[str]) -> Floats:
        return self._table[:, [self._columns.get(self.stem(key), 0) for key in keys]]


@lru_cache
def _telling_stem(language: Language) -> Callable[[str], str]:
    return lru_cache(maxsize=1 << 13)(
        lambda key: stem_of(key, language) if key and is_telling(key, language) else ""
    )


def _telling_stems(keys: Sequence[str], language: Language) -> list[str]:
    return [*filter(None, map(_telling_stem(language), keys))]


def _exchanged(ours: Sequence[str], theirs: Sequence[str]) -> list[int]:
    """Among the words that each has once. Words that are only listed may come in either order, so one must part them."""
    shared = [word for word, stem in enumerate(ours) if ours.count(stem) == theirs.count(stem) == 1]
    ranks = np.argsort(np.argsort([theirs.index(ours[word]) for word in shared]))
    moved = np.flatnonzero(ranks != np.arange(len(ranks))).tolist()
    if len(moved) == 2 and moved[1] - moved[0] > 1 and len(shared) > 3:
        return [shared[each] for each in moved]
    return []
