"""A text as patterns read it: each key and each mark of punctuation, followed by a space."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from masdar.text.normalise import Token, fold, is_arabic, tokens

_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("[{（", "(")
    | dict.fromkeys("]}）", ")")
    | dict.fromkeys("‐‑‒–—―−ـ~", "-")
    | dict.fromkeys("«»“”„‟″＂‹›", '"')
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | {"﴿": "(", "﴾": ")", "،": ",", "؛": ";", "؟": "?", "۔": ".", "：": ":", "…": "."}
)
_DOUBLED = re.compile("’’|‘‘|''")  # Urdu's quotation marks
_PUNCTUATION = re.compile(r'[()\-",;?!.:/\n]')


class Setting(NamedTuple):
    """Where a reference stands. The surer it is that one stands there, the less of it must be spelt out."""

    bracketed: bool = False
    after: bool = False  # it follows a quotation
    whole: bool = False  # it was sent alone, to be looked up


WHOLE = Setting(bracketed=True, after=True, whole=True)


@lru_cache(maxsize=1024)
def flat_punctuation(gap: str) -> str:
    marks = _PUNCTUATION.findall(_DOUBLED.sub('"', gap.replace("\r\n", "\n")).translate(_PLAIN_PUNCTUATION))
    return "".join(f"{mark} " for mark in marks)


def flat_tokens(text: str) -> list[Token]:
    """A lone «و» joins the next word, unless a quotation mark or the like stands between them."""
    joined: list[Token] = []
    for token in tokens(text):
        last = joined[-1] if joined else None
        if last and last.key == "و" and is_arabic(token.key) and text[last.end : token.start].isspace():
            joined[-1] = Token(f"و{token.key}", last.start, token.end)
        else:
            joined.append(token)
    return joined


def flat_line(text: str) -> str:
    """A short text as one line, from its first word to its last."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    found = flat_tokens(text)
    ends = [token.end for token in found]
    gaps = ["", *(text[end : token.start] for end, token in zip(ends, found[1:], strict=False))]
    return "".join(f"{flat_punctuation(gap)}{token.key} " for gap, token in zip(gaps, found, strict=False))


def any_of(phrases: str | Iterable[str]) -> str:
    """A pattern for any of these phrases, which a string separates with "|". Latin words may be hyphenated."""
    folded = {fold(phrase) for phrase in (phrases.split("|") if isinstance(phrases, str) else phrases)} - {""}
    longest_first = sorted(folded, key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(_as_typed, longest_first)) or '(?!)'})"


def _as_typed(phrase: str) -> str:
    """An initial may have its full stop, and a Turkish i its dot or none."""
    if not phrase.replace("ı", "i").isascii():
        return phrase
    spaced = re.sub(r"(\b\w)? ", lambda space: rf"{space[1]} (?:[.\-] )?" if space[1] else " (?:- )?", phrase)
    return spaced.replace("ı", "[ıi]")
