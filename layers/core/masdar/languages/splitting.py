"""Splitting a text by the common rules, with a language's own changes to the words that they find."""

import re
from collections.abc import Callable
from functools import lru_cache

from masdar.text import normalise
from masdar.text.normalise import Token


def splitter(
    *, parts: str | None = None, joins: str | None = None, letters: dict[str, str] | None = None
) -> Callable[[str], list[Token]]:
    """A language's `tokens`.

    A written word is cut after each match of `parts`. Two words are one where `joins` matches from the end of the
    first. `letters` are replaced in the keys.
    """
    cut, joined = (re.compile(each, re.IGNORECASE) if each else None for each in (parts, joins))
    table = str.maketrans(letters or {})

    @lru_cache(maxsize=1 << 14)
    def pieces(written: str) -> tuple[Token, ...]:
        ends = [*(found.end() for found in cut.finditer(written)), len(written)] if cut else [len(written)]
        return tuple(
            Token(key.translate(table), start, end)
            for start, end in zip([0, *ends], ends, strict=False)
            for key in normalise.keys_of(written[start:end])
        )

    def tokens(text: str) -> list[Token]:
        found: list[Token] = []
        for word in normalise.WRITTEN_WORD.finditer(text):
            at = word.start()
            for key, start, end in pieces(word[0]):
                if joined and found and not start and joined.match(text, found[-1].end):
                    found[-1] = Token(found[-1].key + key, found[-1].start, at + end)
                else:
                    found.append(Token(key, at + start, at + end))
        return found

    return tokens
