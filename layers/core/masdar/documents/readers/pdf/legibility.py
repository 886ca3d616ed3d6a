"""Whether the text that a PDF gives for its glyphs can be what the page shows."""

import re

from masdar.documents.readers.pdf.glyphs import UNKNOWN

_LETTER = "\u0621-\u063a\u0641-\u064a\u0671-\u06d3"
ARABIC_RUN = re.compile(r"[﴿«]?[\u0600-\u06ff](?:[^A-Za-z\n]*[\u0600-\u06ff])?[﴾»]?")
_WORD = re.compile(rf"[{_LETTER}{UNKNOWN}]*[{_LETTER}][{_LETTER}{UNKNOWN}]*")
_MARKS = re.compile("[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed]")
# Spellings that Arabic does not have. A line read backwards begins words with their endings, and a ligature
# read backwards gives «هللا» for «الله», and «األ» for «الأ».
_IMPOSSIBLE = re.compile(rf"^[ةىؤ]|ة.|^هللا$|^[وفبك]?ا[اأإآ]ل|{UNKNOWN}")
_MOST_IMPOSSIBLE = 0.01
_MOST_SINGLE_LETTERS = 0.25
_LONGEST_WORD = 16


def is_scrambled(text: str) -> bool:
    """Whether its Arabic is backwards, has letters missing, or is not parted into words."""
    words = _WORD.findall(_MARKS.sub("", text))
    impossible = sum(
        len(word) > _LONGEST_WORD or (len(word) > 1 and bool(_IMPOSSIBLE.search(word))) for word in words
    )
    single = sum(len(word) == 1 for word in words)
    return impossible > _MOST_IMPOSSIBLE * len(words) or single > 5 + _MOST_SINGLE_LETTERS * len(words)


def is_unmapped(text: str) -> bool:
    """Whether its fonts do not say which letters they draw, or give Arabic as accented Latin letters."""
    wrong = text.count(UNKNOWN) + sum(map(len, re.findall("[\u00a1-\u00ff]{4,}", text)))
    return wrong > len(text) / 10
