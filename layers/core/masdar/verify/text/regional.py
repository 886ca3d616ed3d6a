"""The spellings of IndoPak, Turkish and Indonesian mushafs, where their letters are not those of the Madinah one."""

import re
from collections.abc import Container
from functools import lru_cache

from masdar.text.normalise import Token, fold

# Marks that the Madinah mushaf and everyday spelling do not use so: a small alif that stands for the fatha too, a
# vowel on a bare first alif, the long vowels of the pronoun, the Turkish long i, and a hamza set high.
_SIGN = re.compile("[\u0621-\u064a]\u0651?\u0670|\u0627[\u064e-\u0650]|[\u0656\u0657\u06ea\u0674\u06e4]")
_MARKS = "[\u064b-\u065f\u0670\u06d6-\u06ed\u0640]*"
# Each rewrite is tried on the outcome of those before it.
_REWRITES = [
    (re.compile(pattern), letters)
    for pattern, letters in [
        (f"[\u0649\u064a\u06cc\u066e](?={_MARKS}[\u0654\u0655\u0674])(?:{_MARKS}\u0674)?", "\u0626"),
        (f"\u0621{_MARKS}\u0627(?=[\u064e-\u0650])", "\u0623\u0623"),
        (f"(?<![\u0648\u0649\u0627])\u0670(?={_MARKS}[\u0621-\u0648\u064a])", "\u0627"),
        # A dotted ya is an eased hamza in al-Duri's mushaf.
        (f"\u0670\u0649(?!\u06ea)(?={_MARKS}[\u0621-\u064a])", "\u0627"),
        (f"\u0648\u0670(?={_MARKS}\u0647)", "\u0648\u0627"),
        (f"\u0624(?={_MARKS}\u06eb)", "\u0624\u0648"),
        ("(?<=[\u0652\u06e1])\u0626(?=\u064e)", ""),
    ]
]
# Indonesian mushafs end a verse of another count with this letter, which only carries a sign of pause.
_CARRIER = re.compile(f"\u06d5{_MARKS}")
# Typesetters may leave a space inside a word, between a hamza that is written as an alif and a doubled letter.
_SPLIT = re.compile("\u0627[\u064e-\u0650] [\u0621-\u06d3][\u064e-\u0650]?\u0651")


def is_regional(text: str) -> bool:
    return _SIGN.search(text) is not None


def respelt(text: str, tokens: list[Token], known: Container[str]) -> list[Token]:
    """Each word by the key that the usual spelling has for it."""
    found: list[Token] = []
    for token in tokens:
        if _CARRIER.fullmatch(text, token.start, token.end):
            continue
        start = found.pop().start if found and _SPLIT.match(text, found[-1].end - 2) else token.start
        written = text[start : token.end].replace(" ", "")
        as_it_is = token.key if start == token.start else fold(written)
        key = next((key for key in _other_keys(written) if key in known), as_it_is)
        found.append(Token(key, start, token.end))
    return found


@lru_cache(maxsize=1 << 15)
def _other_keys(written: str) -> tuple[str, ...]:
    """The keys that a word may have in the usual spelling, the likeliest first."""
    forms = [written]
    for pattern, letters in _REWRITES:
        forms.append(pattern.sub(letters, forms[-1]))
    return tuple(map(fold, dict.fromkeys(reversed(forms))))
