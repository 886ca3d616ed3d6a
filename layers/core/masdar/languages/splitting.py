"""Splitting a text by the common rules, with a language's own changes to the words that they find."""

import re
import unicodedata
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


# The scripts of India and Sri Lanka, less their full stops. Their vowel signs are marks, but are part of a word.
_WITH_SIGNS = r"(?:(?!\d)[\u0900-\u0963\u0970-\u0dff][\u200c\u200d]*)+"
# Thai, Lao, Burmese, Khmer, kana and Chinese put no space between words, so each letter is taken for one.
_UNSPACED = (
    r"(?=[^\W\d])[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f]"
    r"(?:(?!\w)[\u0e31-\u0e4e\u0eb1-\u0ece\u102b-\u103e\u17b4-\u17d3\u3099\u309a])*"
)


def tokens_by_script(text: str) -> list[Token]:
    """The common rules, but for the scripts whose words they would break up or run together."""
    found, done = [], 0
    for word in [*re.finditer(f"{_WITH_SIGNS}|{_UNSPACED}", text), None]:
        between = text[done : word.start() if word else None]
        if between.strip():
            found += [Token(key, done + start, done + end) for key, start, end in normalise.tokens(between)]
        if word:
            key = unicodedata.normalize("NFKC", word[0].replace("\u200c", "").replace("\u200d", ""))
            found.append(Token(key, *word.span()))
            done = word.end()
    return found
