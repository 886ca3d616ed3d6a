"""The words of one quotation, ready to be compared."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from masdar import languages
from masdar.hadith.wording import chain_length
from masdar.languages import Language
from masdar.languages.recognition import recognise
from masdar.text.normalise import Token, is_arabic
from masdar.verify.text.draft import Draft
from masdar.verify.text.spelling import usual
from masdar.verify.text.stock_phrases import STOCK, starts_with_chain

_ELLIPSIS = re.compile(r"…|\. ?\.")
_ADDED_LETTER = re.compile(
    "[\u0679-\u06d3\u0750-\u077f]"
)  # to the alphabet, or to a keyboard, by other languages
_BEFORE_A_MARKER = re.compile(r"[(\[{﴿﴾۝^¬]\s*$")


@dataclass(frozen=True, eq=False)
class Wording:
    text: str  # the whole draft, which the tokens point into
    tokens: list[Token]
    known_language: Language | None = None  # `Sources.with_language` sets it, where the script does not tell

    @classmethod
    def of(cls, draft: Draft, first: int, end: int) -> "Wording":
        """A number in brackets marks a verse or a footnote, so it is no word of the quotation."""
        kept = [
            draft.tokens[i]
            for i in range(first, end)
            if not (draft.keys[i].isdecimal() and _BEFORE_A_MARKER.search(draft.between(i)[-4:]))
        ]
        return cls(draft.text, kept)

    @cached_property
    def without_numbers(self) -> "Wording":
        kept = [token for token in self.tokens if not token.key.isdecimal()]
        return self if len(kept) == len(self.tokens) else replace(self, tokens=kept)

    @cached_property
    def keys(self) -> list[str]:
        return [token.key for token in self.tokens]

    @cached_property
    def usual_keys(self) -> list[str]:
        return [usual(key) for key in self.keys]

    @cached_property
    def arabic(self) -> bool:
        if self.known_language:
            return self.known_language.code == "ar"
        in_its_script = 2 * sum(map(is_arabic, self.keys)) >= sum(not key.isdecimal() for key in self.keys)
        return in_its_script and not (self.tokens and _borrows_the_script(self.whole))

    @property
    def whole(self) -> str:
        return self.text[slice(*self.offsets(0, len(self.tokens)))]

    @property
    def is_foreign(self) -> bool:
        """Whether it is in neither Arabic nor English."""
        return self.language.code not in ("ar", "en")

    @property
    def language(self) -> Language:
        return self.known_language or languages.get("ar" if self.arabic else "en")

    @cached_property
    def stock(self) -> set[int]:
        """The words that are no evidence of a match: stock phrases, and a chain of narrators."""
        return STOCK.cover(self.keys) | set(
            range(chain_length(self.keys) if starts_with_chain(self.keys) else 0)
        )

    @cached_property
    def ellipses(self) -> list[int]:
        """The words that follow an ellipsis."""
        if not self.tokens or not _ELLIPSIS.search(self.text, self.tokens[0].end, self.tokens[-1].start):
            return []
        return [i for i in range(1, len(self.tokens)) if _ELLIPSIS.search(self.before(i))]

    def before(self, index: int) -> str:
        return self.text[self.tokens[index - 1].end : self.tokens[index].start]

    def written(self, index: int) -> str:
        return self.text[self.tokens[index].start : self.tokens[index].end]

    def offsets(self, first: int, end: int) -> tuple[int, int]:
        """Where these words are written or, for none, where they would be."""
        if first < end:
            return self.tokens[first].start, self.tokens[end - 1].end
        place = self.tokens[first - 1].end if first else self.tokens[0].start
        return place, place

    def in_language(self, language: Language) -> "Wording":
        """The same stretch of the draft, split into words as a translation in that language is."""
        start, end = self.offsets(0, len(self.tokens))
        numbers = {token.start for token in self.tokens}
        found = (Token(key, start + a, start + b) for key, a, b in language.tokens(self.text[start:end]))
        kept = [token for token in found if not token.key.isdecimal() or token.start in numbers]
        return replace(self, tokens=kept, known_language=language)

    def part(self, first: int, end: int) -> "Wording":
        return replace(self, tokens=self.tokens[first:end])


def _borrows_the_script(text: str) -> bool:
    """Arabic is also typed on Urdu and Persian keyboards, so letters alone do not tell."""
    return _ADDED_LETTER.search(text) is not None and recognise(text) != "ar"
