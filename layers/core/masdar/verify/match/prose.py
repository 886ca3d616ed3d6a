"""A translation's words with their punctuation, which the index does not keep."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from masdar.languages import Language
from masdar.text.normalise import Token, is_arabic
from masdar.verify.text.stock_phrases import BLESSINGS

SENTENCE_END = re.compile(r"[.!?۔؟।]")
CLAUSE_END = re.compile(r"[.!?۔؟।,;:،؛—–]")
_SPEECH = re.compile(r':|, *["“\']')
_OPENING = re.compile("[.!?:;\"“‘«\n]| '")
_CONTEXT = 12  # the most words on either side that are taken to complete a sentence
_NOT_PUNCTUATION = re.compile(r"<[^>]*>|&#?\w+;|[^\s.,;:!?()'’-]")
_EMPTY_BRACKETS = re.compile(r"\(\W*\)")


class Prose(NamedTuple):
    text: str
    tokens: Sequence[Token]
    origin: int = 0  # the place of the first token

    def written(self, start: int, stop: int) -> str:
        if start >= stop:
            return ""
        return self.text[self.tokens[start - self.origin].start : self.tokens[stop - 1 - self.origin].end]

    def key(self, place: int) -> str:
        return self.tokens[place - self.origin].key

    def opens_sentence(self, place: int) -> bool:
        return self.breaks_before(place, _OPENING)

    def breaks_before(self, place: int, mark: re.Pattern[str]) -> bool:
        index = place - self.origin
        if not 0 < index < len(self.tokens):
            return True
        return mark.search(self.text, self.tokens[index - 1].end, self.tokens[index].start) is not None

    def widened(self, start: int, stop: int, mark: re.Pattern[str] = SENTENCE_END) -> tuple[int, int]:
        """To the nearest such marks."""
        low, high = start - _CONTEXT, stop + _CONTEXT
        first = next((place for place in range(start, low, -1) if self.breaks_before(place, mark)), low)
        return first, next((place for place in range(stop, high) if self.breaks_before(place, mark)), high)

    def sentences(self, span: range, sure: int, language: Language) -> tuple[int, int]:
        """The sentences of a span, from after any "he said:" that stands before the place `sure`."""
        first, end = self.widened(min(span.start + 1, sure), span.stop)
        if not self.breaks_before(end, SENTENCE_END):  # The model is misled by a clause that breaks off.
            end = next((p for p in range(end, span.stop - 1, -1) if self.breaks_before(p, CLAUSE_END)), end)
        for place in range(sure, first, -1):
            is_denied = any(
                self.key(each) in language.negations for each in range(max(place - 3, first), place)
            )
            if self.breaks_before(place, _SPEECH) and not is_denied:
                return place, end
        return first, end

    def plain(self, start: int, stop: int, language: Language, instead: Mapping[str, str] = {}) -> str:
        """For the model: with no blessings or markup. `instead` has what to write for some keys."""
        tokens = self.tokens[max(start - self.origin, 0) : stop - self.origin]
        blessings = BLESSINGS.cover([token.key for token in tokens])
        parts = []
        for index, token in enumerate(tokens):
            if index:
                parts.append(_NOT_PUNCTUATION.sub(" ", self.text[tokens[index - 1].end : token.start]))
            if index not in blessings and (language.script == "Arab" or not is_arabic(token.key)):
                parts.append(instead.get(token.key) or self.text[token.start : token.end])
        return " ".join(_EMPTY_BRACKETS.sub("", "".join(parts)).split()) + "."
