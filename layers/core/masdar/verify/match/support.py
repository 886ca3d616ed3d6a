"""How far a corpus bears out each word of a translated quotation.

A record bears a word out if one of its translations has that word, or a word that translators put for the same
Arabic, or if its Arabic has a word that this one translates. Credits for that run from 0 to 1.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from masdar.languages import Language
from masdar.languages.opposites import are_opposite_stems
from masdar.ranking.arabic import root_term
from masdar.ranking.arrays import Floats, Ints, best, spread
from masdar.ranking.bm25 import Bm25
from masdar.ranking.lexicon import Lexicon
from masdar.text.normalise import is_arabic
from masdar.verify.match.concordance import Concordance
from masdar.verify.text.wording import Wording

MOST_WORDS = 400  # of a quotation that are compared
_HEAVIEST = 6.5  # Past this a word is no more telling for being rarer.
_ALTERNATIVES = 8
_LEAST_SYNONYM, _LEAST_TRANSLATION = 0.015, 0.03
_ELIDED = 60  # the words that an ellipsis is taken to stand for
_BY_ROOT = 0.15  # what another word of the same root counts for
_LONG_RECORD = 0.11  # how much each doubling of a record's length, past the quotation's, takes from its score


class Stems:
    """The number of the stem of each of a concordance's symbols, and each record's length in doublings."""

    def __init__(self, concordance: Concordance, language: Language, records: int) -> None:
        self.numbers: dict[str, int] = {}
        stems = [stem_of(term, language) for term in concordance.index.term_ids]
        stems += ["", ""]  # the gap between passages, and an unknown word
        self.of_symbol = np.array(
            [self.numbers.setdefault(stem, len(self.numbers)) for stem in stems], np.int32
        )
        lengths = np.diff(concordance.index.document_starts[: records + 1])
        self.lengths = np.log2(lengths + 1, dtype=np.float32)
        self.translated = lengths > 1  # A record with no translation has only the gap that ends it.


class Vocabulary(NamedTuple):
    """What is known of the words of one corpus in one language."""

    concordance: Concordance
    stems: Stems
    words: Bm25
    arabic_words: Bm25
    lexicon: Lexicon


def stem_of(key: str, language: Language) -> str:
    return language.stem(language.synonyms.get(key, key))


def is_telling(key: str, language: Language) -> bool:
    """Blessings are often left in Arabic."""
    if language.is_function_word(key) or key in language.negations or key in language.negative_words:
        return False
    return language.script == "Arab" or not is_arabic(key)


class Stretch(NamedTuple):
    """Some words of one translation, and the credit that they give each telling word."""

    start: int
    stop: int
    credits: Floats
    share: float


class Placing(NamedTuple):
    """The telling words that a stretch has in the quotation's order: the place of each, or -1, and its credit."""

    stretch: Stretch
    places: Ints
    credits: Floats


class Support:
    """Its arrays have an item for each of the quotation's telling words, which stand at `indexes`."""

    def __init__(self, vocabulary: Vocabulary, wording: Wording) -> None:
        self.vocabulary, self.wording = vocabulary, wording
        language = wording.language
        telling = [i for i, key in enumerate(wording.keys[:MOST_WORDS]) if is_telling(key, language)]
        self.indexes = [i for i in telling if i not in wording.stock] or telling
        self.stems = [stem_of(wording.keys[i], language) for i in self.indexes]
        rarities = [min(vocabulary.words.idf(stem) or _HEAVIEST, _HEAVIEST) for stem in self.stems]
        self.weights = np.array(rarities, np.float32)
        self._total = max(float(self.weights.sum()), 1e-9)
        self._stand_ins = {stem: _stand_ins(vocabulary.lexicon, language, stem) for stem in self.stems}
        rows = {stem: row for row, stem in enumerate(self._stand_ins)}
        self._rows = np.array([rows[stem] for stem in self.stems], int)
        self._by_record = np.zeros((len(rows), vocabulary.words.size), np.uint8)
        for stem, row in rows.items():
            self._fill(self._by_record[row], stem)

    def _fill(self, row: Ints, stem: str) -> None:
        _, _, words, arabic_words, lexicon = self.vocabulary
        found = [(credit, words.documents(other)) for other, credit in self._stand_ins[stem].items()]
        arabic = _arabic_terms(lexicon, stem).items()
        found += [(credit, arabic_words.documents(term, shown=True)) for term, credit in arabic]
        for credit, documents in sorted(found, key=lambda each: each[0]):
            row[documents] = round(255 * credit)

    def share(self, credits: Floats) -> float:
        return float(self.weights @ credits) / self._total

    def credits(self, positions: Iterable[int]) -> Floats:
        """What these records bear out between them, wherever in them."""
        found: Floats = self._by_record[:, list(positions)].max(axis=1)[self._rows] / np.float32(255)
        return found

    def stand_ins(self, stem: str) -> dict[str, float]:
        """The stems that bear out one of the quotation's, each with its credit."""
        return self._stand_ins[stem]

    def renders(self, stem: str) -> bool:
        """Whether some word of the quotation may stand for this one of a source's."""
        return any(stem in stand_ins for stand_ins in self._stand_ins.values())

    def likeliest(self, count: int, within: range | None = None, *, translated: bool = True) -> list[int]:
        """The records that bear out most. A long one has many words by chance."""
        records = slice(0, None) if within is None else slice(within.start, within.stop)
        lengths = self.vocabulary.stems.lengths[records]
        scores = np.zeros(len(lengths), np.float32)
        for row, weight in dict(zip(self._rows.tolist(), self.weights, strict=True)).items():
            scores += weight * self._by_record[row, records]
        scores *= 1 - _LONG_RECORD * (lengths - np.float32(np.log2(len(self.wording.keys) + 8))).clip(0)
        scores *= self.vocabulary.stems.translated[records] == translated
        return [records.start + offset for offset in best(scores, count).tolist()]

    def gain(self, records: range, neighbour: int) -> float:
        """How much better a neighbour bears out some run of the words than the records do."""
        return heaviest_run(self.weights * (self.credits([neighbour]) - 1.2 * self.credits(records) - 0.1))

    def stretches(self, ranges: Sequence[range]) -> list[Stretch | None]:
        """In each range of places, the words that bear out most and are not many more than the quotation's."""
        lengths = np.array([len(places) for places in ranges], int)
        places = spread(np.array([places.start for places in ranges], int), lengths)
        useful, credits = self._useful(places)
        places, bounds = places[useful], useful.searchsorted(np.concatenate([[0], lengths.cumsum()]))
        width = 2 * min(len(self.wording.keys), MOST_WORDS) + 10 + _ELIDED * len(self.wording.ellipses)
        ends = np.minimum(useful.searchsorted(useful + width), np.repeat(bounds[1:], np.diff(bounds)))
        totals = np.concatenate([np.zeros((1, len(self.stems)), np.float32), credits.cumsum(axis=0)])
        scores = ((totals[ends] - totals[:-1]).clip(max=1) @ self.weights).round(2)

        def densest(low: int, high: int) -> Stretch:
            first = low + int(scores[low:high].argmax())
            found = credits[first : ends[first]].max(axis=0)
            return Stretch(int(places[first]), int(places[ends[first] - 1]) + 1, found, self.share(found))

        return [densest(low, high) if low < high else None for low, high in pairwise(bounds.tolist())]

    def trimmed(self, placing: Placing, words: slice = slice(None)) -> tuple[int, int]:
        """From the first to the last place of a stretch that bears out one of these words. One must be placed."""
        stretch = placing.stretch
        useful, credits = self._useful(np.arange(stretch.start, stretch.stop))
        places = useful + stretch.start
        placed = placing.places[words][placing.places[words] >= 0]
        start, stop = int(placed[0]), int(placed[-1]) + 1
        elsewhere = (placing.places < 0) & (stretch.credits >= 0.6)
        for word in np.arange(len(elsewhere))[words][elsewhere[words]].tolist():
            found = places[credits[:, word] == stretch.credits[word]]
            nearest = int(found[np.maximum(start - found, found - stop).argmin()])
            start, stop = min(start, nearest), max(stop, nearest + 1)
        return start, stop

    def placing(self, stretch: Stretch) -> Placing:
        """The heaviest common subsequence. Of two that weigh the same, the one whose words stand closer."""
        useful, credits = self._useful(np.arange(stretch.start, stretch.stop))
        gains = (credits * self.weights).T
        totals = np.zeros((len(gains) + 1, len(useful) + 1), np.float32)
        for before, row, gain in zip(totals, totals[1:], gains, strict=False):
            np.maximum.accumulate(np.maximum(before[1:], before[:-1] + gain), out=row[1:])
        places, placed = np.full(len(gains), -1), np.zeros(len(gains), np.float32)
        total, word, column = totals.data, len(gains), int(totals[-1].argmax())
        while word and column:
            if gains[word - 1, column - 1] and total[word - 1, column - 1] + gains[word - 1, column - 1] > (
                total[word, column] - 1e-3
            ):
                word, column = word - 1, column - 1
                places[word], placed[word] = stretch.start + useful[column], credits[column, word]
            elif total[word, column] == total[word - 1, column]:
                word -= 1
            else:
                column -= 1
        return Placing(stretch, places, placed)

    def _useful(self, places: Ints) -> tuple[Ints, Floats]:
        """Which of these places give any credit, and what each gives."""
        row_of, table = self._credit_table
        rows = row_of[self.vocabulary.stems.of_symbol[self.vocabulary.concordance.symbols_at(places)]]
        useful = np.flatnonzero(rows)
        return useful, table[rows[useful]]

    @cached_property
    def _credit_table(self) -> tuple[Ints, Floats]:
        """For each of the corpus's stems, its row in a table of the credits that it gives. Row 0 gives none."""
        numbers = self.vocabulary.stems.numbers
        others = dict.fromkeys(
            other for each in self._stand_ins.values() for other in each if other in numbers
        )
        rows = {other: row for row, other in enumerate(others, 1)}
        table = np.zeros((len(rows) + 1, len(self.stems)), np.float32)
        for word, stem in enumerate(self.stems):
            for other in self._stand_ins[stem].keys() & rows.keys():
                table[rows[other], word] = self._stand_ins[stem][other]
        row_of = np.zeros(len(numbers), np.int32)
        row_of[[numbers[other] for other in rows]] = list(rows.values())
        return row_of, table


@lru_cache(maxsize=1 << 12)
def _stand_ins(lexicon: Lexicon, language: Language, stem: str) -> dict[str, float]:
    """Opposites stand together so often that the lexicon may take one for the other."""
    return {
        other: _credit(chance)
        for other, chance in islice(lexicon.synonyms(stem).items(), _ALTERNATIVES)
        if chance >= _LEAST_SYNONYM and not are_opposite_stems(stem, other, language)
    } | {stem: 1.0}


@lru_cache(maxsize=1 << 12)
def _arabic_terms(lexicon: Lexicon, stem: str) -> dict[str, float]:
    chances = defaultdict(float, islice(lexicon.to_arabic(stem).items(), 2 * _ALTERNATIVES))
    for other, chance in list(chances.items()):
        if chance >= _LEAST_TRANSLATION:
            chances[root_term(other)] += _BY_ROOT * chance
    return {term: _credit(chance) for term, chance in chances.items() if chance >= _LEAST_TRANSLATION}


def heaviest_run(gains: Floats) -> float:
    totals = gains.cumsum()
    return float((totals - np.minimum.accumulate(totals).clip(max=0)).max())


def _credit(chance: float) -> float:
    """Anything but the word itself may be another sense of it."""
    return min(0.2 + 1.5 * float(np.sqrt(chance)), 0.9)
