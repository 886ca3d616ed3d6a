"""Databases hold some remarks as English alone. Those are in the catalogue's words, so they can be read back."""

import re
from functools import cache

from masdar.notices.notice import Notice, Value, catalogue, notice

_SENTENCES = (
    # a hadith's `numberingNote`
    "number_is_asads", "number_mistyped", "number_of_other_graders", "number_not_given", "number_only_in_book",
    "number_inserted", "number_repeated", "number_in_muwatta",
    # how a copy of a book is partial
    "partial_page_ids", "partial_records_left_out", "partial_stops_in_volume", "partial_file_unread",
    "partial_file_cut", "partial_volumes",
)  # fmt: skip
_PHRASES = ("number_in_scheme", "numberer_edition", "numberer_source")


def read_back(stored: str) -> list[Notice] | None:
    """None if any of it is in other words, such as a later version's."""
    found = []
    while stored:
        for code in _SENTENCES:
            if sentence := _pattern(code).match(stored):
                found.append(_read(code, sentence))
                stored = stored[sentence.end() :]
                break
        else:
            return None
    return found


def _read(code: str, found: re.Match[str]) -> Notice:
    return notice(code, **{name: _value(text) for name, text in found.groupdict().items()})


def _value(text: str) -> Value:
    items = [*map(_phrase, text.split("; "))]
    return items if isinstance(items[0], dict) else text


def _phrase(text: str) -> str | Notice:
    return next((_read(code, found) for code in _PHRASES if (found := _pattern(code).fullmatch(text))), text)


@cache
def _pattern(code: str) -> re.Pattern[str]:
    """A value holds no sentence's end."""
    pieces = re.split(r"\{(\w+)[^}]*\}", catalogue()[code]["en"])
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = [rf"(?P<{name}>(?:(?!\. ).)+?)" for name in pieces[1::2]]
    return re.compile("".join(pieces) + "(?: |$)")
