"""The text being checked, as words and punctuation."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from masdar.text.normalise import Token, fold, is_arabic, tokens

_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("[{（", "(")
    | dict.fromkeys("]}）", ")")
    | dict.fromkeys("‐‑‒–—―−ـ~", "-")
    | dict.fromkeys("«»“”„‟″＂‹›", '"')
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | {"﴿": "(", "﴾": ")", "،": ",", "؛": ";", "؟": "?", "۔": ".", "：": ":", "…": "."}
)
_PUNCTUATION = re.compile(r'[()\-",;?!.:/\n]')


@lru_cache(maxsize=1024)
def _plain(gap: str) -> str:
    marks = _PUNCTUATION.findall(gap.replace("\r\n", "\n").translate(_PLAIN_PUNCTUATION))
    return "".join(f"{mark} " for mark in marks)


def any_of(phrases: str | Iterable[str]) -> str:
    """A pattern over `Draft.flat` for any of these phrases, which a string separates with "|"."""
    folded = {fold(phrase) for phrase in (phrases.split("|") if isinstance(phrases, str) else phrases)}
    return f"(?:{'|'.join(sorted(folded, key=lambda phrase: (-len(phrase), phrase)))})"


class Draft:
    """`flat` is the text as patterns read it: each key and each mark of punctuation, followed by a space."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _tokens(text)
        self.keys = [token.key for token in self.tokens]
        self.size = len(self.tokens)
        self._starts = [token.start for token in self.tokens]
        ends = [0, *(token.end for token in self.tokens)]
        # The punctuation before each word, and after the last.
        self.gaps = [_plain(text[a:b]) for a, b in zip(ends, [*self._starts, len(text)], strict=True)]
        pieces = [f"{key} {gap}" for key, gap in zip(self.keys, self.gaps[1:], strict=True)]
        self.flat = f" {self.gaps[0]}{''.join(pieces)}"
        self.flat_starts = list(accumulate(map(len, pieces), initial=1 + len(self.gaps[0])))

    def word_from(self, offset: int) -> int:
        """The first word that starts at or after an offset in the text."""
        return bisect_left(self._starts, offset)

    def word_from_flat(self, position: int) -> int:
        return min(bisect_left(self.flat_starts, position), self.size)

    def flat_end(self, end: int) -> int:
        """Where the punctuation after the words before `end` begins in `flat`."""
        return self.flat_starts[end] - len(self.gaps[end])

    def written(self, first: int, end: int) -> str:
        return self.text[self.tokens[first].start : self.tokens[end - 1].end]

    def between(self, word: int) -> str:
        """What is written between this word and the one before it."""
        start = self.tokens[word - 1].end if word else 0
        return self.text[start : self.tokens[word].start if word < self.size else None]

    def next_break(self, word: int, marks: str, limit: int) -> int:
        """The first word after `word` that follows one of these marks, or else `limit`."""
        wanted = set(marks)
        return next((i for i in range(word + 1, limit) if not wanted.isdisjoint(self.gaps[i])), limit)

    def last_break(self, word: int, marks: str, limit: int) -> int:
        """The last word up to `word` that follows one of these marks, or else `limit`."""
        wanted = set(marks)
        return next((i for i in range(word, limit, -1) if not wanted.isdisjoint(self.gaps[i])), limit)


def _tokens(text: str) -> list[Token]:
    """A lone «و» joins the next word, unless a quotation mark or the like stands between them."""
    joined: list[Token] = []
    for token in tokens(text):
        last = joined[-1] if joined else None
        if last and last.key == "و" and is_arabic(token.key) and text[last.end : token.start].isspace():
            joined[-1] = Token(f"و{token.key}", last.start, token.end)
        else:
            joined.append(token)
    return joined
