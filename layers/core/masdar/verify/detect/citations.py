"""Reading the reference that stands before or after a quotation."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from masdar.hadith.grammar import DERIVED, CitedHadith, read_collections
from masdar.hadith.places import CitedPage
from masdar.languages.patterns import Pattern
from masdar.quran.grammar import CitedVerses, read_verses
from masdar.text.flat import Setting
from masdar.verify.detect.cited_pages import read_page
from masdar.verify.text.draft import Draft
from masdar.verify.types import ClaimedAs

Cited: TypeAlias = CitedVerses | CitedHadith | CitedPage
_Reader: TypeAlias = Callable[[str, int, Setting], tuple[Sequence[Cited], int]]

# What may stand between a quotation and its reference.
_LEAD = Pattern(
    r'(?:: (?="))?(?>(?:[")\-,.;!?] )*)'
    r"(?>(?:\( \d+ \) [.,] |\( \d+ \) |@attests_verse (?:[.,] )?|الحديث |الايه (?=\())*)"
    r'(?>(?P<line>(?:\n (?>(?:[\-"] )*)){1,2})?)(?>(?P<bracket>(?:\( )+)?)'
    r"(?>(?:@see (?:[:.] )?)?)"
)
# A reference that goes on like this introduces the next quotation.
_INTRODUCES = re.compile(r'(?>(?:\) )*)(?:[^\s.(";)]+ ){0,12}?(?:: |" )')
_LINK_LABEL = re.compile(r"(?:[^\s()]+ ){1,8}\) \( (?=http)")
# A sentence of its own: «سورة الفلق تليها في المصحف».
_GOES_ON = Pattern(r"(?![وف]|@and_ )[^\W\d]")
_OPENS = re.compile(r"(?:^|[(\n] )(?:- |\d+ [.)\-] )?$")
_STARTS_NEXT = re.compile(r'(?>(?:\) )*)(?:: |" )')


@dataclass(frozen=True)
class Citation:
    cited: list[Cited]
    first: int  # words of the draft
    end: int
    text: str

    @property
    def kind(self) -> ClaimedAs | None:
        """What the reference says that the quotation is."""
        match self.cited[0]:
            case CitedVerses(doubtful=doubtful):
                return None if doubtful else "quran"
            case CitedHadith(commentary=False):
                return "hadith"
            case _:
                return "book"


def citation_after(draft: Draft, end: int) -> Citation | None:
    """The reference that follows the words before `end`."""
    lead = _LEAD.match(draft.flat, draft.flat_end(end))
    assert lead
    bracketed = bool(lead["bracket"])
    cited, stop = _read(draft.flat, lead.end(), bracketed=bracketed, after=True)
    if not cited and bracketed and (label := _LINK_LABEL.match(draft.flat, lead.end())):
        cited, stop = _read(draft.flat, label.end(), bracketed=True, after=True)
        return _citation(draft, cited, label.end(), stop) if cited else None
    # Bare numbers on a line of their own could be anything.
    if not cited or (
        lead["line"] and not bracketed and "-" not in lead[0] and draft.flat[lead.end()].isdecimal()
    ):
        return None
    if lead["line"] or not bracketed:
        follows = _STARTS_NEXT if bracketed or not (lead["line"] or "." in lead[0]) else _INTRODUCES
        if follows.match(draft.flat, stop) and not _continues_as_grade(draft.flat, stop):
            return None
    citation = _citation(draft, cited, lead.end(), stop)
    if lead["line"] and _is_heading(draft, citation):
        return None
    new_sentence = not bracketed and (lead["line"] or "." in lead[0])
    if new_sentence and isinstance(cited[-1], CitedVerses) and _GOES_ON.match(draft.flat, stop):
        return None
    return citation


def _is_heading(draft: Draft, citation: Citation) -> bool:
    """Whether a reference that starts a line is laid out with what follows it."""
    above, below = draft.between(citation.first), draft.between(citation.end)
    margin = above.rpartition("\n")[2].lstrip()
    if margin.startswith(("#", "|")):
        return True
    over_a_quote = below.count("\n") == 1 and ">" in below and ">" not in margin
    return above.count("\n") > 1 and over_a_quote and margin.startswith(("*", "_"))


def citation_before(draft: Draft, start: int, stop: int) -> Citation | None:
    """The last reference between two positions of `Draft.flat`."""
    flat, found = draft.flat[start:stop], None
    position = 0
    while position < len(flat):
        end = 0
        if flat[position].isalnum():
            opens = _OPENS.search(flat, max(position - 10, 0), position) is not None
            cited, end = _read(flat, position, bracketed=opens, after=False)
            if cited:
                found = _joined(found, _citation(draft, cited, start + position, start + end), draft)
        position = max(end, flat.index(" ", position) + 1)
    return found


def is_citation(draft: Draft, first: int, end: int) -> bool:
    if end - first > 20:
        return False
    flat = draft.flat[draft.flat_starts[first] : draft.flat_end(end)]
    cited, stop = _read(flat, 0, bracketed=True, after=True)
    return bool(cited) and len(flat[stop:].split()) <= 2


def both(before: Citation | None, after: Citation | None) -> Citation | None:
    """One citation from the two sides: «في سورة البقرة: "..." (الآية ٣٩)»."""
    if not before or not after:
        return before or after
    if before.kind != after.kind:
        return after
    cited = _completed(before.cited, after.cited)
    text = after.text if cited == after.cited else f"{before.text} … {after.text}"
    return Citation(cited, after.first, after.end, text)


def _read(flat: str, position: int, *, bracketed: bool, after: bool) -> tuple[list[Cited], int]:
    setting = Setting(bracketed, after)
    # «شرح صحيح مسلم (2/37)» is a book of its own.
    readers: list[_Reader] = [read_page] if DERIVED.match(flat, position) else []
    readers += read_collections, read_verses, read_page
    for read in readers:
        cited, end = read(flat, position, setting)
        if cited:
            return list(cited), end
    return [], position


def _continues_as_grade(flat: str, position: int) -> bool:
    return flat.startswith(("وقال : ", ", وقال : "), position)


def _citation(draft: Draft, cited: list[Cited], start: int, stop: int) -> Citation:
    first, end = draft.word_from_flat(start), draft.word_from_flat(stop)
    text = draft.written(first, end)
    for opening, closing in ("()", "[]"):
        text += closing * (text.count(opening) > text.count(closing))
    return Citation(cited, first, end, text)


def _joined(earlier: Citation | None, later: Citation, draft: Draft) -> Citation:
    """«سورة لقمان ... في الآية ١٣» is one reference; otherwise the later one is meant."""
    match earlier and earlier.cited[-1], later.cited[0]:
        case CitedVerses(one), CitedVerses(other) if earlier and (one is None) != (other is None):
            cited = _completed(earlier.cited, later.cited)
            return Citation(cited, earlier.first, later.end, draft.written(earlier.first, later.end))
    return later


def _completed(earlier: list[Cited], later: list[Cited]) -> list[Cited]:
    """Both references, but with what one of them leaves out taken from the other."""
    match earlier[-1], later[0]:
        case CitedVerses(one, runs), CitedVerses(other, more) as whole if None in (one, other) or (
            one == other and not (runs and more)
        ):
            return [
                *earlier[:-1],
                whole._replace(surah=one if other is None else other, runs=more or runs),
                *later[1:],
            ]
    return [*(cited for cited in earlier if cited not in later), *later]
