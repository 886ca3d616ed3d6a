"""SubRip and WebVTT. The cues run on as speech does, since a quotation is seldom inside one."""

import html
import re
from itertools import pairwise
from typing import NamedTuple

import pysubs2
import webvtt
from webvtt.errors import MalformedCaptionError, MalformedFileError

from masdar.documents.document import Kind, Pieces, damaged

_TIMING = re.compile(r"^[^\n]{0,30}\d\s*--+>|^\s*\d+:\d\d:\d\d[,.]\d+", re.MULTILINE)
_GOES_ON = ("...", "…")


class _Cue(NamedTuple):
    seconds: int
    lines: list[str]


def read_subtitles(text: str, kind: Kind, pieces: Pieces) -> None:
    try:
        cues = _subrip(text) if kind == "srt" else _webvtt(text)
    except (MalformedFileError, MalformedCaptionError, pysubs2.Pysubs2Error, ValueError) as error:
        raise damaged(pieces.name, kind) from error
    # Both libraries pass over a cue that they cannot read.
    if text.strip() and (not cues or len(cues) < len(_TIMING.findall(text))):
        raise damaged(pieces.name, kind)
    spoken = _spoken(cues)
    for before, cue, after in zip([None, *spoken], spoken, [*spoken[1:], None], strict=False):
        said = " ".join(cue.lines)
        if before and _runs_on(before, cue):
            said = said.lstrip(".… ")
        if after and _runs_on(cue, after):
            said = said.rstrip(".… ")
        ends_turn = after is None or after.lines[0].startswith(("- ", ">>"))
        minutes, seconds = divmod(cue.seconds, 60)
        pieces.add(
            said + ("\n" if ends_turn else " "), "time", f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        )


def _subrip(text: str) -> list[_Cue]:
    return [
        _Cue(cue.start // 1000, cue.plaintext.split("\n")) for cue in pysubs2.SSAFile.from_string(text, "srt")
    ]


def _webvtt(text: str) -> list[_Cue]:
    return [
        _Cue(int(cue.start_in_seconds), cue.text.split("\n"))
        for cue in webvtt.from_string(text.lstrip()).captions
    ]


def _spoken(cues: list[_Cue]) -> list[_Cue]:
    """Captions that roll upwards begin with the line before. In others, a repeated line was said twice."""
    cues = [
        _Cue(cue.seconds, lines)
        for cue in cues
        if (lines := [words for line in cue.lines if (words := " ".join(html.unescape(line).split()))])
    ]
    repeats = [False, *(cue.lines[0] == before.lines[-1] for before, cue in pairwise(cues))]
    rolled = sum(is_repeat and len(cue.lines) > 1 for cue, is_repeat in zip(cues, repeats, strict=False))
    if rolled <= len(cues) / 4:
        return cues
    fresh = (_Cue(cue.seconds, cue.lines[is_repeat:]) for cue, is_repeat in zip(cues, repeats, strict=True))
    return [cue for cue in fresh if cue.lines]


def _runs_on(cue: _Cue, following: _Cue) -> bool:
    """Dots at both sides of a break say that the sentence goes on, and leave nothing out."""
    return cue.lines[-1].endswith(_GOES_ON) and following.lines[0].startswith(_GOES_ON)
