"""A quotation beside each reading's words at one place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from masdar.quran.readings import ReadingName
from masdar.quran.readings.likeness import Habits, distance_from_word, has_sign_of_a_reading
from masdar.quran.readings.records import ReadingVerse
from masdar.quran.references import VerseRange
from masdar.text.normalise import fold
from masdar.text.prefixes import CONJUNCTIONS
from masdar.verify.match.alignment import Step, Window, align
from masdar.verify.match.comparison import Comparison, Hit, difference, measure
from masdar.verify.match.reading_texts import ReadingText, reading_texts
from masdar.verify.match.verses import Verses, Word, word_for_word
from masdar.verify.text.diacritics import has_vowels
from masdar.verify.text.wording import Wording

_MARGIN = 2  # words on either side of Hafs's match that a reading's may take in


class InReading(NamedTuple):
    reading: ReadingName
    hit: Hit
    verses: VerseRange | None  # in the reading's own count
    shown: bool  # whether the words show it to be this reading's, and not Hafs's
    distance: int  # letter by letter, which tells apart readings that have the same words
    after_conjunction: bool


def slips(hit: Hit) -> int:
    return hit.comparison.changed_words + len(hit.differences) - len(hit.comparison.changes)


def paired_words(comparison: Comparison) -> Iterator[tuple[int, int]]:
    """Each quoted word that agrees with one word of the source, and that word's place."""
    for step in comparison.steps:
        if step.same:
            yield from ((index, step.start + offset) for index, offset in word_for_word(step))


class ReadingComparison:
    """`places` are where Hafs has about these words, and `held` is each of their verses in the other readings."""

    def __init__(
        self,
        quran: Verses,
        wording: Wording,
        places: range,
        held: Sequence[Mapping[ReadingName, ReadingVerse]],
    ) -> None:
        self._quran, self._wording, self._start = quran, wording, places.start
        concordance = quran.concordance
        self._records = range(concordance.document(places.start), concordance.document(places.stop - 1) + 1)
        self._origin = concordance.start_of(self._records.start)
        verses = [quran.text_of(position) for position in self._records]
        self._hafs = [word for verse in verses for word in verse.words]
        self._texts = reading_texts(verses, held)
        end = self._origin + len(self._hafs)
        self._window = range(max(places.start - _MARGIN, self._origin), min(places.stop + _MARGIN, end))
        quoted = wording.text[slice(*wording.offsets(0, len(wording.keys)))]
        # A text that is copied from a reading's mushaf has no call for everyday spelling.
        self._habits, self._as_printed = Habits.of(quoted), bool(has_sign_of_a_reading(quoted))
        self._aligned: dict[tuple[frozenset[str], ...], tuple[Comparison | None, bool]] = {}
        compared = (self._compare(name, text) for name, text in self._texts.items())
        self.by_reading = {each.reading: each for each in compared if each}
        for each in self.by_reading.values():
            each.hit.match["readings"] = [
                name for name, other in self.by_reading.items() if _faults(other.hit) == _faults(each.hit)
            ]

    def hits(self) -> dict[ReadingName, Hit]:
        """In every reading, Hafs too."""
        hits = {name: each.hit for name, each in self.by_reading.items()}
        hafs, _ = self._align([frozenset(self._quran.concordance.spellings(p)) for p in self._window])
        return hits | {"hafs": self.without_others_words(self._quran.hit(hafs))} if hafs else hits

    def without_others_words(self, hit: Hit) -> Hit:
        """Hafs's hit, with a difference for each word that is surely another reading's.

        Without its vowels such a word may be Hafs's too, as the mushaf spells it: «ملك». So it is taken for
        another's only in a text that is otherwise in everyday spelling, or has its vowels.
        """
        pairs, hafs = list(paired_words(hit.comparison)), self._hafs
        others = [
            (index, place)
            for index, place in pairs
            if self._is_anothers(index, place, hafs[place - self._origin], exactly=True)
        ]
        rest = [(index, hafs[place - self._origin]) for index, place in pairs if (index, place) not in others]
        if not others or any(self._apart(index, word) for index, word in rest):
            return hit
        typed = any(self._wording.keys[index] != fold(word.uthmani) for index, word in rest)
        sure = [
            (index, place) for index, place in others if typed or has_vowels(self._wording.written(index))
        ]
        return self._with_differences(hit, sure, hafs)

    def _compare(self, name: ReadingName, text: ReadingText) -> InReading | None:
        spellings = tuple(self._spellings(text, place) for place in self._window)
        if spellings not in self._aligned:
            self._aligned[spellings] = self._align(spellings)
        comparison, after_conjunction = self._aligned[spellings]
        if not comparison:
            return None
        within, first = self._quran.records(comparison), self._records.start
        hit = self._quran.hit_in(comparison, text.verses[within.start - first : within.stop - first])
        distances = {
            (index, place): self._apart(index, text.words[place - self._origin])
            for index, place in paired_words(comparison)
        }
        others = [
            (index, place)
            for (index, place), apart in distances.items()
            if apart and self._is_anothers(index, place, text.words[place - self._origin])
        ]
        hit = self._with_differences(hit, others, text.words)
        numbers = list(
            filter(None, text.numbers[comparison.start - self._origin : comparison.stop - self._origin])
        )
        own = VerseRange(self._quran.verses(within).surah, numbers[0], numbers[-1]) if numbers else None
        hit.match["reading"] = name
        if own:
            hit.match["readingReference"] = str(own)
        shown = self._has_own_keys(comparison, text) or any(
            not apart
            and distance_from_word(self._wording.written(i), *self._hafs[p - self._origin][:2], self._habits)
            for (i, p), apart in distances.items()
        )
        shown = shown or self._has_own_marks(hit, text)
        return InReading(name, hit, own, shown, sum(distances.values()), after_conjunction)

    def _spellings(self, text: ReadingText, place: int) -> frozenset[str]:
        at = place - self._origin
        usual, own = frozenset(self._quran.concordance.spellings(place)), text.spellings.get(at)
        if own is None:
            return usual
        return own | usual if text.words[at].keyboard == self._hafs[at].keyboard else own

    def _align(self, spellings: Sequence[frozenset[str]]) -> tuple[Comparison | None, bool]:
        """The comparison, and whether the quotation starts after a conjunction on its first word."""
        wording, concordance, start = self._wording, self._quran.concordance, self._window.start
        keys, accepted = wording.usual_keys, list(spellings)
        first = accepted[self._start - start]
        after_conjunction = keys[0] not in first and any(c + keys[0] in first for c in CONJUNCTIONS)
        if after_conjunction:
            accepted[self._start - start] = first | {keys[0]}
        quoted = set(keys)
        symbols = [min(each & quoted or each) for each in accepted]
        window = Window(start, symbols, lambda place: accepted[place - start], strict=True)
        steps = align(wording, keys, window)
        if not steps or steps[0].start == steps[-1].stop:
            return None, False
        return measure(
            wording, steps, window, concordance.rarities(concordance.symbols(keys))
        ), after_conjunction

    def _apart(self, index: int, word: Word) -> int:
        everyday = None if self._as_printed else word.keyboard
        return distance_from_word(self._wording.written(index), word.uthmani, everyday, self._habits)

    def _is_anothers(self, index: int, place: int, word: Word, *, exactly: bool = False) -> bool:
        """Whether a quoted word is more nearly some other reading's than it is this one."""
        apart, at = self._apart(index, word), place - self._origin
        if not apart or (not index and fold(word.keyboard)[1:] == self._wording.keys[0]):
            return False
        rivals = (self._hafs[at], *(text.words[at] for text in self._texts.values()))
        return any(
            self._apart(index, rival) < (1 if exactly else apart)
            for rival in rivals
            if rival.keyboard != word.keyboard or (self._as_printed and not exactly)
        )

    def _has_own_keys(self, comparison: Comparison, text: ReadingText) -> bool:
        """Whether the quotation follows the reading where Hafs has other letters, or a word more or less."""
        for step in comparison.steps:
            places = range(step.start, step.stop)
            if not step.same or step.first == step.end:
                continue
            for offset, place in enumerate(places):
                if text.words[place - self._origin].keyboard == self._hafs[place - self._origin].keyboard:
                    continue
                if step.end - step.first != len(places):
                    return True
                key = self._wording.usual_keys[step.first + offset]
                if key in text.spellings[place - self._origin] - set(
                    self._quran.concordance.spellings(place)
                ):
                    return True
        return False

    def _has_own_marks(self, hit: Hit, text: ReadingText) -> bool:
        """Whether a hamza or a vowel that contradicts Hafs is the reading's."""
        if not text.spellings:
            return False
        blamed = {found["start"] for found in hit.differences}
        return any(found["start"] not in blamed for found in self._quran.hit(hit.comparison).differences)

    def _with_differences(self, hit: Hit, pairs: Sequence[tuple[int, int]], words: Sequence[Word]) -> Hit:
        named = {found["start"] for found in hit.differences}
        more = []
        for index, place in pairs:
            word, step = words[place - self._origin], Step(False, index, index + 1, place, place + 1)
            source = word.uthmani if self._as_printed else word.keyboard
            if (found := difference(self._wording, step, source))["start"] not in named:
                more.append(found)
        return replace(hit, differences=[*hit.differences, *more]) if more else hit


def _faults(hit: Hit) -> list[tuple[int, int]]:
    return [(found["start"], found["end"]) for found in hit.differences]
