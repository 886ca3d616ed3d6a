"""The reference that starts at one position of `Draft.flat`, by whichever grammar reads it."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from masdar.hadith.grammar import DERIVED, CitedHadith, read_collections
from masdar.hadith.places import CitedPage, Place
from masdar.languages.in_use import IN_USE
from masdar.languages.patterns import Pattern
from masdar.quran.grammar import CitedVerses, read_verses
from masdar.text.flat import Setting
from masdar.verify.detect.cited_pages import read_page, read_page_in_sentence

Cited: TypeAlias = CitedVerses | CitedHadith | CitedPage
_Reader: TypeAlias = Callable[[str, int, Setting], tuple[Sequence[Cited], int]]

_NEAR = 40  # characters from a reference to a line break that may be inside it
_LONGEST = 240
_LIST_ITEM = re.compile(r"[(\-\n]|\d{1,2} [.)\-:] [^\n\d]")
_CLOSED = Pattern(r"[).,;\n]|@and_ |$")
# A line that ends with one of these has not finished its reference.
_OPEN_ENDED = Pattern(r"(?:[,:\-/]|@and_|@number|@verse|@volume|@book|@hadith|@page) $")
_UNKNOWN_WORDS = re.compile(r"(?:[^\W\d]+ (?:[,.:\-\"] ){0,2}){1,12}(?=\d{1,3} : \d)")
_JOINS = Pattern("و|@and_ ")
_SAYS_IT_IS_A_HADITH = Pattern("[وف]?(?:@reported_it|@reported|@reports|@two_sahihs|@title|@hadith|@grade) ")


def read_reference(flat: str, position: int, setting: Setting, breaks: int = 2) -> tuple[list[Cited], int]:
    """It may run over a line break or two, as in wrapped mail."""
    cited, end = _read_line(flat, position, setting)
    expected = cited or setting.bracketed or setting.after
    reach = end + _NEAR if expected else flat.find(" ", position) + 2
    cut = flat.find("\n", end, reach) if breaks else -1
    if cut <= position:
        return cited, end
    head = flat[position:cut]
    joined = head + flat[cut + 2 : cut + 2 + _LONGEST]
    more, stop = read_reference(joined, 0, setting, breaks - 1)
    in_brackets = head.count("(") + (flat[position - 2 : position] == "( ") > head.count(")")
    if stop > len(head) and _runs_on(cited, more, head, joined, stop, in_brackets):
        return more, position + stop + 2
    return cited, end


def _runs_on(
    cited: list[Cited], more: list[Cited], head: str, joined: str, stop: int, in_brackets: bool
) -> bool:
    """Whether the next line goes on with the reference, and is not a list's item or another reference."""
    if in_brackets and ")" in joined[len(head) : stop + _NEAR].partition("\n")[0]:
        return True
    if isinstance(more[0], CitedPage) or head.endswith((") ", ". ")) or _LIST_ITEM.match(joined, len(head)):
        return head.endswith(". ") and cited[-1:] != more[-1:] and bool(_OPEN_ENDED.search(head[:-2]))
    if _OPEN_ENDED.search(head[-20:]):
        return True
    if len(more) > max(len(cited), 1):
        return bool(_JOINS.match(joined, len(head)))
    return bool(_CLOSED.match(joined, stop)) or not cited


def _read_line(flat: str, position: int, setting: Setting) -> tuple[list[Cited], int]:
    # «شرح صحيح مسلم (2/37)» is a book of its own.
    readers: list[_Reader] = [read_page] if DERIVED.match(flat, position) else []
    readers += _read_collections, read_verses, read_page_in_sentence, read_page, _read_after_unknown_words
    for read in readers:
        cited, end = read(flat, position, setting)
        if cited:
            return list(cited), end
    return [], position


def _read_collections(flat: str, position: int, setting: Setting) -> tuple[Sequence[Cited], int]:
    """A compiler's name with another title and a page after it is an author's: «النووي، المجموع ٣/ ١٥»."""
    cited, end = read_collections(flat, position, setting)
    if len(cited) == 1 and cited[0].place == Place() and not _SAYS_IT_IS_A_HADITH.match(flat, position):
        pages, further = read_page(flat, position, setting)
        if pages:
            return pages, further
    return cited, end


def _read_after_unknown_words(flat: str, position: int, setting: Setting) -> tuple[Sequence[Cited], int]:
    """In a language with no lists, the words before "2:255" may name the Quran, a surah or another scripture."""
    expected = setting.bracketed and setting.after and "und" in IN_USE.get()
    if not (unknown := expected and _UNKNOWN_WORDS.match(flat, position)):
        return [], position
    cited, end = read_verses(flat, unknown.end(), setting)
    return [each._replace(doubtful=True) for each in cited], end
