"""The Quran as a source of quotations, in Arabic and in its translations."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from masdar.quran.index import arabic_phrases, layout
from masdar.quran.lookup import verse_url
from masdar.quran.references import VerseRange
from masdar.quran.spelling import align, in_mushaf_script
from masdar.quran.surahs import SURAHS
from masdar.ranking.arrays import Ints, contains
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import tokens
from masdar.verify.match.alignment import Step
from masdar.verify.match.comparison import Comparison, Hit, difference, differences_in_words
from masdar.verify.match.concordance import Concordance
from masdar.verify.match.corpus import Corpus
from masdar.verify.text.diacritics import hamza_contradicts, has_hamza, has_vowels, vowels_contradict
from masdar.verify.text.regional import is_regional, respelt
from masdar.verify.text.wording import Wording
from masdar.verify.types import Difference, Match


def _arabic(snapshot: Snapshot) -> Concordance:
    return Concordance(arabic_phrases(snapshot), several_spellings=True)


def _verse_numbers(snapshot: Snapshot) -> list[tuple[int, int]]:
    verses = layout(snapshot)
    return list(zip(verses.surahs.tolist(), verses.ayahs.tolist(), strict=True))


class Quran(Corpus):
    kind = "quran"
    shown = 5
    aligned = 5

    def __init__(self, snapshot: Snapshot, concordance: Concordance) -> None:
        super().__init__(snapshot, concordance)
        self.layout = layout(snapshot)

    def compared(self, wording: Wording) -> Wording:
        return wording.without_numbers

    def is_whole(self, start: int, stop: int) -> bool:
        return self.is_boundary(start) and self._ends_verse(stop)

    def verses(self, records: range) -> VerseRange:
        surahs, ayahs = self.layout.surahs, self.layout.ayahs
        return VerseRange(int(surahs[records[0]]), int(ayahs[records[0]]), int(ayahs[records[-1]]))

    def records_of(self, verses: VerseRange) -> range:
        numbers = self.snapshot.derived(_verse_numbers)
        return range(
            bisect_left(numbers, (verses.surah, verses.first)),
            bisect_right(numbers, (verses.surah, verses.last)),
        )

    def preferred(self, starts: Ints, stops: Ints) -> Ints:
        bounds = self.concordance.index.document_starts
        whole = contains(bounds, starts) & (contains(bounds, stops) | contains(bounds, stops + 1))
        positions = self.concordance.index.documents_at(starts) % self.layout.size
        order = np.lexsort((starts, positions, ~whole))
        return order[np.sort(np.unique(positions[order], return_index=True)[1])]

    def _ends_verse(self, stop: int) -> bool:
        return self.is_boundary(stop) or self.concordance.passage(stop - 1)[1] == stop

    def _match(self, records: range, text: str, matched: str) -> Match:
        verses = self.verses(records)
        return {
            "source": "quran",
            "id": str(verses),
            "reference": f"{SURAHS[verses.surah].name} {verses}",
            "text": text,
            "matchedText": matched,
            "exact": False,
            "sourceUrl": verse_url(verses),
            "speaker": "allah",
        }


class Word(NamedTuple):
    uthmani: str
    keyboard: str
    start: int  # in the Uthmani verse
    end: int


class VerseText(NamedTuple):
    text: str
    words: list[Word]  # one for each place


@lru_cache(maxsize=512)
def _words(uthmani: str, keyboard: str, count: int) -> list[Word]:
    """One for each of the verse's `count` places. A word that spans several places is at each of them."""
    left, right = tokens(uthmani), tokens(keyboard)
    if not len(left) == len(right) == count:
        units = align(uthmani, keyboard)
        left = [t for u in units for t in u.uthmani * (len(u.keyboard) if len(u.uthmani) == 1 else 1)]
        right = [t for u in units for t in u.keyboard * (len(u.uthmani) if len(u.keyboard) == 1 else 1)]
    return [
        Word(uthmani[u.start : u.end], keyboard[k.start : k.end], u.start, u.end)
        for u, k in zip(left, right, strict=True)
    ]


class Verses(Quran):
    columns = "uthmani, keyboard"

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot, snapshot.derived(_arabic))
        self._compared: dict[Wording, Wording] = {}

    def compared(self, wording: Wording) -> Wording:
        if wording not in self._compared:
            respelt = self._respelt(super().compared(wording))
            self._compared |= {wording: respelt, respelt: respelt}
        return self._compared[wording]

    def _respelt(self, wording: Wording) -> Wording:
        """The words of a regional mushaf, each by the key that the index has for it."""
        if not wording.tokens or not is_regional(
            wording.text[wording.tokens[0].start : wording.tokens[-1].end]
        ):
            return wording
        found = respelt(wording.text, wording.tokens, self.concordance.index.term_ids)
        return wording if found in ([], wording.tokens) else replace(wording, tokens=found)

    def is_close(self, comparison: Comparison) -> bool:
        if not comparison.changes:
            return True
        if (
            comparison.changed_words == 1
            and len(comparison.covered) >= 2
            and self.is_whole(comparison.start, comparison.stop)
        ):
            return True
        if comparison.similarity >= 0.74 and comparison.matched >= 2.5:
            return True
        return comparison.similarity >= 0.5 and comparison.evidence >= 22

    def text_of(self, position: int) -> VerseText:
        """Of a verse that has been read."""
        uthmani, keyboard = self.row(position)
        start = self.concordance.start_of(position)
        stop = min(self.concordance.start_of(position + 1), self.concordance.passage(start)[1])
        return VerseText(uthmani, _words(uthmani, keyboard, stop - start))

    def hit(self, comparison: Comparison) -> Hit:
        return self.hit_in(comparison, [self.text_of(position) for position in self.records(comparison)])

    def hit_in(self, comparison: Comparison, verses: Sequence[VerseText]) -> Hit:
        """`verses` are the comparison's, in any reading."""
        records = self.records(comparison)
        origin = self.concordance.start_of(records.start)
        words: list[Word] = []
        shifts, length = [], 0
        for verse in verses:
            words += verse.words
            shifts += [length] * len(verse.words)
            length += len(verse.text) + 1
        text = " ".join(verse.text for verse in verses)
        first, last = comparison.start - origin, comparison.stop - 1 - origin
        matched = text[shifts[first] + words[first].start : shifts[last] + words[last].end]
        quoted = comparison.wording.text[slice(*comparison.wording.offsets(0, len(comparison.wording.keys)))]
        in_uthmani = bool(in_mushaf_script(quoted))

        def written(start: int, stop: int) -> str:
            stretch = words[start - origin : stop - origin]
            if not in_uthmani:
                return " ".join(word.keyboard for word in stretch if word.keyboard)
            return " ".join(
                w.uthmani for i, w in enumerate(stretch) if not i or w.start != stretch[i - 1].start
            )

        differences = differences_in_words(comparison, written)
        if has_hamza(quoted) or has_vowels(quoted):
            for step in comparison.steps:
                if step.same:
                    differences += self._marks(
                        comparison.wording,
                        step,
                        words[step.start - origin : step.stop - origin + 1],
                        in_uthmani,
                    )
        whole = self.is_whole(comparison.start, comparison.stop)
        return Hit(comparison, self._match(records, text, matched), differences, records, whole=whole)

    def _marks(self, wording: Wording, step: Step, words: list[Word], in_uthmani: bool) -> list[Difference]:
        found = []
        for index, offset in word_for_word(step):
            quoted, word = wording.written(index), words[offset]
            if quoted in (word.keyboard, word.uthmani):
                continue
            place = step.start + offset
            one, source = Step(False, index, index + 1, place, place + 1), word[not in_uthmani]
            if hamza_contradicts(quoted, word.keyboard):
                found.append(difference(wording, one, str(source)))
            elif has_vowels(quoted) and vowels_contradict(
                quoted,
                [word.keyboard, word.uthmani],
                at_pause=self._may_pause(wording, index, place, words[offset + 1 : offset + 2]),
            ):
                found.append(difference(wording, one, str(source), "vowels"))
        return found

    def _may_pause(self, wording: Wording, index: int, place: int, following: list[Word]) -> bool:
        """A last vowel is dropped where the reader stops, and is only a helper before a silent alif."""
        return (
            index + 1 == len(wording.keys)
            or not wording.before(index + 1).isspace()
            or self._ends_verse(place + 1)
            or any(word.uthmani.startswith("\u0671") for word in following)
        )


def word_for_word(step: Step) -> list[tuple[int, int]]:
    """Each quoted word of a step that is one word of the verse, and which."""
    if step.end - step.first == step.stop - step.start or (
        step.end - step.first == 1 and step.stop > step.start
    ):
        return [(index, index - step.first) for index in range(step.first, step.end)]
    return []
