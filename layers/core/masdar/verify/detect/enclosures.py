"""Stretches of a text that are set off by brackets, quotation marks or Markdown."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

# "ornate" marks a verse; "quotes" marks someone's words; "brackets" and "emphasis" have many other uses.
Style: TypeAlias = Literal["ornate", "quotes", "brackets", "emphasis"]

_DEEPEST = 6  # Each level has the same words searched again.
_CLOSERS = {"«": "»", "‹": "›", "{": "}", "(": ")", "[": "]", "「": "」", "『": "』", "《": "》", "<<": ">>"}
_OPENERS = {closer: opener for opener, closer in _CLOSERS.items()}
_CURLY, _STRAIGHT = re.compile("[“”„‟]"), re.compile("[\"″＂]|''|’’|‘‘")
_DOUBLE = re.compile(f"{_CURLY.pattern}|{_STRAIGHT.pattern}")
_PAIRED = re.compile("|".join(map(re.escape, [*_CLOSERS, *_OPENERS])))
# Text that is copied from right to left often has its marks the other way round.
_TURNED = re.compile(
    "|".join(
        rf"(?<![^\s:]){re.escape(_CLOSERS[mark])}(?=\w)[^\n«»{{}}()]{{3,1500}}+(?<!\s){re.escape(mark)}(?!\w)"
        for mark in "«{("
    )
)
_SINGLE = re.compile(r"(?<![^\s:(*>])['‘‚](?=\w)(?>(?:[^\n'‘’]|(?<=\w)['’](?=\w)){1,1500})['’‘](?!\w)")
_EMPHASIS = re.compile(r"(?<![\w*_`])(\*{1,3}+|_{1,3}+|`)(?![\s*_`])(?>(?:[^\n*_`]|(?<=\s)\*(?=\s))+)\1")
_BLOCK_QUOTE = re.compile(r"(?m)^[ \t]*+>[^\r\n]*+(?>(?:\r?\n[ \t]*+>[^\r\n]*+)*)")
_LINE_END = re.compile(r"[\r\n]|\Z")


class Enclosure(NamedTuple):
    start: int  # of what is inside
    end: int
    style: Style
    closed: bool = True


def enclosures(text: str) -> list[Enclosure]:
    """From left to right, and an outer one before those inside it."""
    found = [*_ornate(text), *_paired(text)]
    # Curly marks that are in pairs may hold straight ones. Otherwise the writer is mixing the two.
    for marks in [_CURLY, _STRAIGHT] if text.count("“") + text.count("„") == text.count("”") else [_DOUBLE]:
        found += _double_quotes(text, marks)
    found += [Enclosure(m.start() + 1, m.end() - 1, "quotes") for m in _SINGLE.finditer(text)]
    found += [Enclosure(m.end(1), m.end() - len(m[1]), "emphasis") for m in _EMPHASIS.finditer(text)]
    found += [Enclosure(m.start(), m.end(), "emphasis") for m in _BLOCK_QUOTE.finditer(text)]
    kept, around = [], list[int]()
    for enclosure in sorted(found, key=lambda enclosure: (enclosure.start, -enclosure.end)):
        around = [end for end in around if end > enclosure.start]
        if len(around) < _DEEPEST:
            kept.append(enclosure)
            around.append(enclosure.end)
    return kept


def _to_line_end(text: str, start: int, style: Style, limit: int) -> Enclosure:
    """A mark that is never closed, as in a text that was cut short."""
    line_end = _LINE_END.search(text, start, limit)
    return Enclosure(start, line_end.start() if line_end else limit, style, closed=False)


def _ornate(text: str) -> Iterator[Enclosure]:
    """Writers disagree on which of the two brackets opens. Those around a verse's number are passed over."""
    marks = [m for m in re.finditer(r"[﴿﴾]\s*\d+\s*[﴿﴾](?![^\W\d])|([﴿﴾])", text) if m[1]]
    opening = None
    for mark in marks:
        if opening and opening[1] != mark[1]:
            yield Enclosure(opening.end(), mark.start(), "ornate")
            opening = None
        elif opening or mark[1] == marks[0][1] or text[mark.end() : mark.end() + 1].isalpha():
            if opening:
                yield _to_line_end(text, opening.end(), "ornate", mark.start())
            opening = mark
    if opening:
        yield _to_line_end(text, opening.end(), "ornate", len(text))


def _paired(text: str) -> Iterator[Enclosure]:
    waiting: dict[str, list[int]] = {opener: [] for opener in _CLOSERS}
    closed_at = -1
    for mark in _PAIRED.finditer(text):
        if mark.start() < closed_at:
            continue
        if not waiting.get(_OPENERS.get(mark[0], "")) and (turned := _TURNED.match(text, mark.start())):
            closed_at = turned.end()
            yield Enclosure(mark.end(), closed_at - 1, "brackets" if mark[0] == ")" else "quotes")
        elif mark[0] in waiting:
            waiting[mark[0]].append(mark.end())
        elif starts := waiting[_OPENERS[mark[0]]]:
            start = starts.pop()
            if text.startswith("](http", mark.start()):  # a link's label
                continue
            doubled = text[start : start + 1] == "(" and text[mark.start() - 1] == ")"
            yield Enclosure(start, mark.start(), "brackets" if mark[0] in ")]" and not doubled else "quotes")
    for opener, starts in waiting.items():
        for start, limit in zip(starts, [*starts[1:], len(text)], strict=False):
            yield _to_line_end(text, start, "brackets" if opener in "([" else "quotes", limit)


def _double_quotes(text: str, marks: re.Pattern[str]) -> Iterator[Enclosure]:
    """The same character may open or close, so its neighbours decide."""
    waiting: list[int] = []
    last = 0
    for mark in marks.finditer(text):
        opens, closes = _looks(text, mark)
        new_line = "\n" in text[last : mark.start()]
        if waiting and new_line and not closes:
            yield from (_to_line_end(text, start, "quotes", mark.start()) for start in waiting[-2:])
            waiting.clear()
        last = mark.end()
        if waiting and not opens:
            yield Enclosure(waiting.pop(), mark.start(), "quotes")
        elif not closes:
            waiting.append(mark.end())
    yield from (_to_line_end(text, start, "quotes", len(text)) for start in waiting[-2:])


def _looks(text: str, mark: re.Match[str]) -> tuple[bool, bool]:
    """Whether a mark plainly opens, and whether it plainly closes."""
    before = text[max(mark.start() - 4, 0) : mark.start()].rstrip("*_\u200e\u200f")[-1:]
    after = text[mark.end() : mark.end() + 4].lstrip("*_\u200e\u200f")[:1]
    opens = (not before or before.isspace() or before in ':([>—"“') and (
        after.isalnum() or after in ("[", "(", "…")
    )
    conjunction = before == "و" and not text[max(mark.start() - 2, 0)].isalpha()
    closes = bool(before) and not (before.isspace() or before in ":([>" or conjunction or after.isalnum())
    return opens, closes
