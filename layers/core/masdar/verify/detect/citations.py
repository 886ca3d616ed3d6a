"""Reading the reference that stands before or after a quotation."""

import re
from dataclasses import dataclass, replace

from masdar.hadith.grammar import CitedHadith
from masdar.hadith.places import LETTER, NUMBER_WORDS, Place
from masdar.languages.patterns import Pattern
from masdar.quran.grammar import CitedVerses
from masdar.text.flat import Setting
from masdar.verify.detect.reading import Cited, read_reference
from masdar.verify.text.draft import Draft
from masdar.verify.types import ClaimedAs

_BRACKETED = Setting(bracketed=True, after=True)
_SEE = r'(?>(?:@see (?:[:.] )?(?:\( |" )?)?)(?>(?:(?:@hadith )?@grade (?:@grade )?[,:;.\-] (?!\d|\n))?)'
_NOTE_LEAD = Pattern(rf'(?>(?:[("\-] )*){_SEE}')
_AUTHOR = Pattern(r"(?:[^\W\d]+ (?:[\-.] )?){1,7}, (?=@title )")
_IBID = Pattern(r"(?:@see (?:: )?)??@ibid (?=[^\w ]|\d|@number |@hadith |$)(?:\. )?")
_ITS_NUMBER = Pattern(rf"(?:[,:(] ){{0,2}}{NUMBER_WORDS}\d+ (?:{LETTER})?(?![/:] \d)")
_LABEL = Pattern(r"\d+ (?:[).:\-] ){0,2}(?!\d)")  # which is still on a note that nothing calls
_ENDS = re.compile(r"(?:\. )?(?:\n|$)")
_MOST_IBIDS, _LONGEST_NOTE = 10, 60  # notes in a row, and words
# What may stand between a quotation and its reference.
_LEAD = Pattern(
    r'(?:: (?="))?(?>(?:[")\-,.;!?] )*)'
    r"(?>(?:\( @grade \) (?:[.,\-] )?|\( \d+ \) [.,] |\( \d+ \) "
    r"|(?:@attests_verse|@said_after) (?:[.,] )?|الحديث |الايه (?=\()"
    r'|(?<=\. )@and_so_on [")] )*)'
    r'(?>(?P<line>(?:\n (?>(?:[\-"] )*)){1,2})?)(?>(?P<bracket>(?:\( )+)?)'
    rf"{_SEE}"
)
# A reference that goes on like this introduces the next quotation.
_INTRODUCES = re.compile(r'(?>(?:\) )*)(?:[^\s.(";)]+ ){0,12}?(?:: |" )')
_LINK_LABEL = re.compile(r"(?:[^\s()]+ ){1,8}\) \( (?=http)")
# A sentence of its own: «سورة الفلق تليها في المصحف».
_GOES_ON = Pattern(r"(?![وف]|@and_ )[^\W\d]")
_OPENS = re.compile(r"(?:^|[(\n] )(?:- |\d+ [.)\-] )?$")
_CLOSES_MARKS = re.compile(r'[)\]]*["»”][\s.,،)]')
_ITEM_NUMBER = re.compile(r'(?<=\n )\d{1,2} [.\-] (?:[("] )*$')
_STARTS_NEXT = re.compile(r'(?>(?:\) )*)(?:: |" )')
# What is left of a reference when its number is in words, in Roman numerals, too long or out of place.
_UNREAD = Pattern(
    r": (?:[^\W\d]+ (?:- )?){1,4}\)|(?:[,:(\-] ){0,3}(?:\d+ (?!@unit )|(?:@hadith )?@number [^\n]"
    r"|(?:@hadith |@verse )?[ivxlc]{2,9} [).,\n]"
    r"|(?:@verse|@volume|@book) (?:\. )?\d|(?:@verse|@hadith) (?!@noble |@grade |@holy |@qudsi )(?:[^\W\d]+ (?:- )?){1,4}\))"
)
_NUMBER_IN_BRACKETS = Pattern(
    r"(?:(?!@see |@page |@juz )[^\s()\d;]+ ){0,12}\d+ (?!@unit )(?:[^\s()]+ ){0,8}\)"
)


@dataclass(frozen=True)
class Citation:
    cited: list[Cited]
    first: int  # words of the draft
    end: int
    text: str
    unread: bool = False  # it has a number that could not be read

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
    cited, stop = read_reference(draft.flat, lead.end(), Setting(bracketed, after=True))
    if not cited and bracketed and (label := _LINK_LABEL.match(draft.flat, lead.end())):
        cited, stop = read_reference(draft.flat, label.end(), _BRACKETED)
        return _citation(draft, cited, label.end(), stop) if cited else None
    # Bare numbers on a line of their own could be anything.
    if not cited or (
        lead["line"] and not bracketed and "-" not in lead[0] and draft.flat[lead.end()].isdecimal()
    ):
        return None
    if lead["line"] or not bracketed:
        follows = _STARTS_NEXT if bracketed or not (lead["line"] or "." in lead[0]) else _INTRODUCES
        inside_marks = _CLOSES_MARKS.match(draft.between(draft.word_from_flat(stop)))
        if follows.match(draft.flat, stop) and not (inside_marks or _continues_as_grade(draft.flat, stop)):
            return None
    citation = _citation(draft, cited, lead.end(), stop)
    if lead["line"] and _is_heading(draft, citation):
        return None
    new_sentence = not bracketed and (lead["line"] or "." in lead[0])
    if new_sentence and isinstance(cited[-1], CitedVerses) and _GOES_ON.match(draft.flat, stop):
        return None
    return citation


def citation_in_notes(draft: Draft, first: int, last: int) -> Citation | None:
    """The reference that opens a note which is called before one of these words."""
    for note in (note for word in range(first, last + 1) for note in draft.notes.get(word, ())):
        start = _NOTE_LEAD.end(draft.flat, draft.flat_starts[note])
        if same := _IBID.match(draft.flat, draft.flat_starts[note]):
            cited, start, stop = _in_the_same_book(draft, note, same.end()), same.start(), same.end()
            stop = _ITS_NUMBER.end(draft.flat, stop)
        else:
            cited, start, stop = _opening_reference(draft.flat, start)
        if cited:
            return _citation(draft, cited, start, stop)
    return None


def is_a_source_note(flat: str, *, quotes: bool) -> bool:
    """Whether a numbered line gives a reference, and not one that introduces words of its own."""
    cited, _, stop = _opening_reference(flat, _NOTE_LEAD.end(flat, 0))
    leads_to_words = quotes and len(flat[stop:].split()) > 2 and flat[stop] in "(-"
    return bool(_IBID.match(flat) or (cited and not _STARTS_NEXT.match(flat, stop) and not leads_to_words))


def _opening_reference(flat: str, start: int) -> tuple[list[Cited], int, int]:
    """With where it starts and ends. An academic note gives the compiler's full name before the title."""
    if author := _AUTHOR.match(flat, start):
        cited, stop = read_reference(flat, author.end(), _BRACKETED, breaks=0)
        if cited and isinstance(cited[0], CitedHadith):
            return cited, author.end(), stop
    cited, stop = read_reference(flat, start, _BRACKETED, breaks=0)
    return cited, start, stop


def _in_the_same_book(draft: Draft, note: int, position: int) -> list[Cited]:
    """What "ibid." means: the one collection or surah that the notes above it name, at any number that follows."""
    number = _ITS_NUMBER.match(draft.flat, position)
    for _ in range(_MOST_IBIDS):
        note = draft.last_break(note - 1, "\n", max(note - _LONGEST_NOTE, 0))
        start = _LABEL.end(draft.flat, draft.flat_starts[note])
        if not (same := _IBID.match(draft.flat, start)):
            break
        number = number or _ITS_NUMBER.match(draft.flat, same.end())
    above, *_ = _opening_reference(draft.flat, _NOTE_LEAD.end(draft.flat, start))
    match above:
        case [CitedHadith() | CitedVerses()] if not number and _ENDS.match(draft.flat, position):
            return above
        case [CitedHadith(name, slug, label)] if number and slug and label:
            return read_reference(f"{name} {number[0]}", 0, _BRACKETED, breaks=0)[0]
    return []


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
    flat, found = _ITEM_NUMBER.sub("", draft.flat[start:stop]), None
    position = 0
    while position < len(flat):
        end = 0
        if flat[position].isalnum():
            opens = _OPENS.search(flat, max(position - 10, 0), position) is not None
            cited, end = read_reference(flat, position, Setting(bracketed=opens))
            if cited:
                found = _joined(found, _citation(draft, cited, start + position, start + end), draft)
        position = max(end, flat.index(" ", position) + 1)
    return found


def is_citation(draft: Draft, first: int, end: int) -> bool:
    if end - first > 20:
        return False
    flat = draft.flat[draft.flat_starts[first] : draft.flat_end(end)]
    cited, stop = read_reference(flat, 0, _BRACKETED)
    return bool(cited) and len(flat[stop:].split()) <= 2


def both(before: Citation | None, after: Citation | None) -> Citation | None:
    """One citation from the two sides: «في سورة البقرة: "..." (الآية ٣٩)»."""
    if not before or not after:
        return before or after
    if before.kind != after.kind:
        return after
    cited = _completed(before.cited, after.cited)
    text = after.text if cited == after.cited else f"{before.text} … {after.text}"
    return replace(after, cited=cited, text=text)


def _continues_as_grade(flat: str, position: int) -> bool:
    return flat.startswith(("وقال : ", ", وقال : "), position)


def _citation(draft: Draft, cited: list[Cited], start: int, stop: int) -> Citation:
    first, end = draft.word_from_flat(start), draft.word_from_flat(stop)
    text = draft.written(first, end)
    for opening, closing in ("()", "[]"):
        text += closing * (text.count(opening) > text.count(closing))
    return Citation(cited, first, end, text, _leaves_a_number(draft, cited[-1], first, end))


def _leaves_a_number(draft: Draft, last: Cited, first: int, end: int) -> bool:
    """To call "Bukhari 6l14" wrong, or "Bukhari, no. sixty" correct, would be to judge another reference."""
    if _has_number(last):
        glued = [word for word in (end, end + 1) if word < draft.size and not draft.between(word)]
        mistyped = glued[:1] == [end] and (len(glued) == 2 or draft.keys[end] in ("o", "l", "x", "xx"))
        return mistyped and draft.keys[end - 1].isdecimal()
    stop, written = draft.flat_end(end), draft.between(end).partition("\n")[0].partition(")")[0]
    if any(mark.isnumeric() for mark in written) or ("#" in written and "?" in written):
        return True
    if _UNREAD.match(draft.flat, stop):
        return True
    return "(" in draft.gaps[first] and _NUMBER_IN_BRACKETS.match(draft.flat, stop) is not None


def _has_number(cited: Cited) -> bool:
    match cited:
        case CitedVerses():
            return bool(cited.runs)
        case CitedHadith():
            return bool(cited.label) or cited.place != Place()
    return True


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
