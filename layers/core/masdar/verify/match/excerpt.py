"""Reading a comparison against a long text: a hadith, or a page of a book."""

import re
from dataclasses import replace

from masdar.text.normalise import Token
from masdar.verify.match.alignment import Step
from masdar.verify.match.comparison import Comparison, alike, difference, differences_in_words
from masdar.verify.text.diacritics import hamza_contradicts, has_hamza
from masdar.verify.types import Difference

_BREAK = re.compile('[.:،,؛؟"«»{}()]')


class Excerpt:
    def __init__(self, comparison: Comparison, text: str, words: list[Token], origin: int) -> None:
        """`origin` is the place of the first of `words`."""
        self._text, self._words, self._origin = text, words, origin
        self.comparison = comparison = self._with_true_edges(comparison)
        self.start, self.end = words[comparison.start - origin].start, words[comparison.stop - 1 - origin].end
        self.matched = text[self.start : self.end]

    def in_context(self, words: int) -> str:
        first, last = (
            self.comparison.start - self._origin - words,
            self.comparison.stop - self._origin + words,
        )
        start = self._words[first].start if first > 0 else 0
        return self._text[start : self._words[last - 1].end if last < len(self._words) else None].strip()

    def differences(self) -> list[Difference]:
        """Changed words and hamzas. Vowels are an editor's, and editors differ."""
        wording = self.comparison.wording
        found = differences_in_words(self.comparison, self._written)
        for step in self.comparison.steps:
            if not step.same or step.end - step.first != step.stop - step.start:
                continue
            for index, place in zip(range(step.first, step.end), range(step.start, step.stop), strict=True):
                quoted = wording.written(index)
                if has_hamza(quoted) and hamza_contradicts(quoted, source := self._written(place, place + 1)):
                    found.append(difference(wording, Step(False, index, index + 1, place, place + 1), source))
        return found

    def _written(self, start: int, stop: int) -> str:
        return self._text[self._words[start - self._origin].start : self._words[stop - 1 - self._origin].end]

    def _with_true_edges(self, comparison: Comparison) -> Comparison:
        """Other words at either end are an addition, unless they plainly stand for the source's."""
        steps = comparison.steps.copy()
        head, tail = steps[0], steps[-1]
        if (
            not head.same
            and head.stop < comparison.stop
            and not self._is_replaced(comparison, head, head.stop, head.start)
        ):
            steps[0] = head._replace(start=head.stop)
        if (
            not tail.same
            and comparison.start < tail.start
            and not self._is_replaced(comparison, tail, tail.start, tail.stop)
        ):
            steps[-1] = tail._replace(stop=tail.start)
        return replace(comparison, steps=steps)

    def _is_replaced(self, comparison: Comparison, step: Step, inner: int, outer: int) -> bool:
        """They are forms of its words, or they complete its clause."""
        theirs = [word.key for word in self._words[step.start - self._origin : step.stop - self._origin][:6]]
        # In another clause, particles look alike by chance: «وما» and «ومن».
        shortest = 4 if step.end - step.first > 1 and not self._breaks_before(outer) else 0
        ours = [key for key in comparison.wording.keys[step.first : step.end][:6] if len(key) >= shortest]
        if any(alike(key, word) for key in ours for word in theirs):
            return True
        return self._breaks_before(outer) and not self._breaks_before(inner)

    def _breaks_before(self, place: int) -> bool:
        index = place - self._origin
        if not 0 < index < len(self._words):
            return True
        return _BREAK.search(self._text, self._words[index - 1].end, self._words[index].start) is not None
