"""The words of a page as the index counts them.

Numbers and page-turn marks take no position. That is how a phrase is found across a note marker, in whatever
way an edition writes one.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from masdar.text.normalise import HONORIFICS, WRITTEN_WORD, fold, keys_of
from masdar.text.prefixes import without_article_and_particles

TURN = re.compile(r"⦗\s*ص\s*:\s*(\d{1,6})\s*⦘")

# A note marker in pasted text: (¬١), (1), [1], or digits stuck to the end of an Arabic word.
_MARKER = re.compile(r"[(\[]\s*(?:¬\s*\d+|\d{1,2})\s*[)\]]|(?<=[\u0621-\u0652]{2})\d{1,2}(?!\d)")
_NOT_SPELLING = re.compile("[\u0640\u00ad\u061c\u200c-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NAME_FORMS = {
    "ابي": "ابو",
    "ابا": "ابو",
    "لابي": "ابو",
    "بن": "ابن",
    "لابن": "ابن",
    "طبعه": "ط",
    "تحقيق": "ت",
}


def without_turns(text: str) -> str:
    """The text with its page-turn marks blanked, at the same offsets."""
    return TURN.sub(lambda mark: " " * len(mark[0]), text) if "⦗" in text else text


def spelling(written: str) -> str:
    """A word with its vowels and hamza as they stand, whatever keyboard and order of marks made them."""
    return _NOT_SPELLING.sub("", unicodedata.normalize("NFKC", written)).replace("ی", "ي").replace("ک", "ك")


def spelt(written: str) -> list[tuple[str, str]]:
    """The keys of a written word, each with its spelling."""
    return list(zip(keys_of(written), map(spelling, HONORIFICS.get(written, written).split()), strict=False))


def query_spellings(text: str) -> list[tuple[str, str]]:
    """Keys and spellings of a query, less the note markers and page marks that came with a paste."""
    text = without_turns(text)
    written = WRITTEN_WORD.findall(_MARKER.sub(" ", text)) or WRITTEN_WORD.findall(text)
    return [pair for word in written for pair in spelt(word)]


def query_keys(text: str) -> list[str]:
    return [key for key, _ in query_spellings(text)]


def name_words(name: str) -> set[str]:
    """The keys of a name, without what varies: the article, the case of أبو, and the space in عبد الله."""
    keys = fold(name).replace("عبدال", "عبد ال").split()
    return {_NAME_FORMS.get(key) or without_article_and_particles(key) for key in keys}


def _positions(text: str) -> Iterator[re.Match[str]]:
    for match in WRITTEN_WORD.finditer(without_turns(text)):
        written = match[0]
        if "\u0621" <= written[0] <= "\u063a" or "\u0641" <= written[0] <= "\u064a":
            yield match  # Nearly every word, and it has one key: there is no need to work it out.
        elif not written.isdecimal():
            for _ in keys_of(written):
                yield match


def span(text: str, first: int, count: int) -> tuple[int, int, int]:
    """Offsets of `count` words from word number `first`, and how many of them lie past the text's end."""
    found = list(islice(_positions(text), first, first + count))
    return (found[0].start(), found[-1].end(), count - len(found)) if found else (0, 0, count)
