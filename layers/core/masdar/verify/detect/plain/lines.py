"""Line breaks that mean something else: a mail program's, which is a space, and one that stands for a colon."""

import re
from collections.abc import Iterator
from itertools import pairwise

from masdar.text.flat import flat_line
from masdar.verify.detect.claims import introduces_next_line
from masdar.verify.detect.plain.rewriting import Change

_PARAGRAPH = re.compile(r"(?m)(?>(?:^(?![ \t>]*+\r?$)[^\n]*+\n?)+)")
_LINE = re.compile(r"(?m)^(?P<margin>[ \t>]*+)(?P<words>(?P<first>\S++)[^\r\n]*+)")
_WIDTHS = range(40, 121)  # at which programs wrap
_ENDS_A_SENTENCE = re.compile(r"[.!?؟:»”\"﴾﴿)\]}][*_ ]*+$")
_STARTS_AN_ITEM = re.compile(r"[-–—*•#|]|\d{1,2}[.)-]$|[\[(]\^?\d{1,3}[\])]")
_UNSTOPPED_LINE = re.compile(r"(?m)^[^\r\n:.!?؟,،]{3,160}+(?=\r?\n\s{0,9}+(?P<next>[^\r\n]{1,30}))")
_POINTS_DOWN = re.compile("[👇⬇⤵↓🔽⏬]")


def line_changes(text: str) -> Iterator[Change]:
    wraps = [change for paragraph in _PARAGRAPH.finditer(text) for change in _wraps(text, *paragraph.span())]
    wrapped = {change.start for change in wraps}
    colons = [
        Change(line.end(), line.end(), ":")
        for line in _UNSTOPPED_LINE.finditer(text)
        if line.end() not in wrapped
        and introduces_next_line(
            flat_line(line[0]), flat_line(line["next"]), bool(_POINTS_DOWN.search(line[0]))
        )
    ]
    return iter(sorted(wraps + colons))


def _wraps(text: str, start: int, end: int) -> list[Change]:
    """A program breaks a line just where the next word would not fit. Twice in a paragraph is no accident."""
    lines = list(_LINE.finditer(text, start, end))
    width = max((len(line[0].rstrip()) for line in lines), default=0)
    if len(lines) < 3 or width not in _WIDTHS:
        return []
    unstopped = [
        (line, after)
        for line, after in pairwise(lines)
        if not _ENDS_A_SENTENCE.search(line[0][-8:]) and not _STARTS_AN_ITEM.match(after["first"])
    ]
    full = [
        (line, after) for line, after in unstopped if len(line[0].rstrip()) + 1 + len(after["first"]) > width
    ]
    if len(full) < 2 or 3 * len(full) < 2 * len(unstopped):
        return []
    return [Change(line.end(), after.start("words"), " ") for line, after in full]
