"""Footnotes and endnotes: which marker calls which note."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from masdar.text.flat import flat_line
from masdar.text.normalise import ascii_digits
from masdar.verify.detect.citations import is_a_source_note
from masdar.verify.detect.plain.rewriting import Change

_RAISED = "[⁰¹²³⁴⁵⁶⁷⁸⁹]"
_NUMBER = r"\d{1,3}|[ivx]{1,5}"
# The first two forms can be nothing but a marker.
_LABEL = (
    rf"\[\^(?P<named>[^\s\[\]]{{1,40}}+)\]|[⁽(\[]?(?P<raised>{_RAISED}{{1,3}}+)(?:[⁾)\]](?<=[⁽(\[]..)|⁾|(?<=[(\[]..)[)\]])?"
    rf"|\(?(?P<wrapped>(?<=\())?\[(?P<square>{_NUMBER})\](?(wrapped)\))|\( ?[¬^]?(?P<round>\d{{1,3}}) ?\)"
)
_MARKER = re.compile(
    rf"{_LABEL}|\^(?P<caret>\d{{1,3}})\^?|(?<=[»”\"﴾﴿])[.,]?(?P<glued>\d{{1,3}}(?![\d\w]|[:./-]\d)|[*†‡]{{1,3}}(?![\w*]))"
)
_NOTE = re.compile(
    rf"(?m)^[ \t\u200e\u200f]*+(?:(?:{_LABEL})[:.)-]?|(?P<listed>\d{{1,3}}|[*†‡]{{1,3}})(?: ?[.)\-–ـ](?!\d)|(?= )))"
    r"[ \t]*+(?:[-–^↑] )?(?=(?P<text>[^\r\n]{1,300}))"
)
_STYLES = ("named", "raised", "square", "round", "caret", "glued", "listed")
_VERSE = re.compile(r"﴿[^﴿﴾]*+﴾|\{[^{}]*+\}")
_QUOTES = re.compile(r":\s*+[«“\"﴿﴾{]|[«“\"﴿﴾{](?:[^\s«»“”\"﴿﴾{}]++\s++){4}")
# No reference is read across so many lines, so a note cannot be taken for that of the words above it.
_APART = "\n\n\n"


class Footnotes(NamedTuple):
    changes: list[Change]  # These take out the markers, and the notes' labels.
    calls: list[tuple[int, int]]  # where a marker is, and where its note's words begin


def footnotes(text: str) -> Footnotes:
    notes: dict[str, list[re.Match[str]]] = defaultdict(list)
    for note in _NOTE.finditer(text):
        notes[_labelled(note)[1]].append(note)
    verses = [edge for verse in _VERSE.finditer(text) for edge in verse.span()]
    changes: set[Change] = set()
    calls = []
    is_called: dict[tuple[int, str], bool] = {}
    for marker in _MARKER.finditer(text):
        style, label = _labelled(marker)
        if _opens_a_line(text, marker.start()) or (
            style == "round" and bisect_left(verses, marker.end()) % 2
        ):
            continue  # a note's own label, or a verse's number
        # Numbers may start again on each page.
        later = notes.get(label, [])
        index = bisect_left(later, marker.end(), key=re.Match.start)
        called = None
        for note in later[index : index + 3]:
            if (note.start(), style) not in is_called:
                is_called[note.start(), style] = _may_be_called(note, style)
            if is_called[note.start(), style]:
                called = note
                break
        if called or style in ("named", "raised"):
            changes.add(
                Change(marker.start("glued") if style == "glued" else marker.start(), marker.end(), "")
            )
        if called:
            changes.add(Change(called.start(), called.end(), _APART))
            calls.append((marker.end(), called.end()))
    return Footnotes(sorted(changes), calls)


def _opens_a_line(text: str, offset: int) -> bool:
    before = text[max(offset - 8, 0) : offset].rstrip(" \t\u200e\u200f")
    return before.endswith("\n") or (not before and offset <= 8)


def _labelled(found: re.Match[str]) -> tuple[str, str]:
    groups = found.groupdict()
    style = next(style for style in _STYLES if groups.get(style))
    return style, ascii_digits(unicodedata.normalize("NFKC", groups[style]))


def _may_be_called(note: re.Match[str], style: str) -> bool:
    """A numbered line may as well be an item of a list, and «رواه مسلم (١)» a hadith's number."""
    own_style = _labelled(note)[0]
    if own_style in ("named", "raised"):
        return True
    quotes = _QUOTES.search(note["text"]) is not None
    if is_a_source_note(flat_line(note["text"]), quotes=quotes):
        return True
    return own_style != "listed" and not quotes and (own_style == style or style in ("named", "raised"))
